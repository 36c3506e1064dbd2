package org.ibscope.analysis.audit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ibscope.analysis.capture.Census;
import org.ibscope.analysis.core.Finding;
import org.jspecify.annotations.Nullable;

/**
 * What one capture held.
 *
 * @param parts its files in order: one, unless the sniffer rotated them. Trackers number frames on through all of them
 * @param dropped frames that the sniffer says it lost
 * @param problem why it could not be read to its end, or null
 * @param attachments the results of {@link Audit#attach}, by type
 */
public record CaptureSummary(
        List<Part> parts,
        String format,
        long frames,
        long dropped,
        Census census,
        @Nullable String problem,
        Map<Class<?>, Object> attachments) {
    /** One file of a capture. */
    public record Part(String file, long frames) {}

    /** The name of its first file. */
    public String file() {
        return parts.getFirst().file();
    }

    /** The file that holds a frame of the whole capture, and its number there. */
    public Finding.Place locate(long frame) {
        long left = frame;
        for (Part part : parts) {
            if (left <= part.frames()) {
                return new Finding.Place(part.file(), List.of(left));
            }
            left -= part.frames();
        }
        return new Finding.Place(file(), List.of(frame));
    }

    /** The result of the tracker that {@link Audit#attach} added under this type. */
    public <T> T attachment(Class<T> type) {
        return type.cast(Objects.requireNonNull(attachments.get(type), type.getName()));
    }
}
