package org.ibscope.cli.report;

import java.io.File;
import java.util.List;
import org.ibscope.analysis.audit.CaptureSummary;
import org.ibscope.analysis.audit.Report;

/** Leaves out of a report's words the folder that all its captures lie in. */
public record FileNames(String folder) {
    static final FileNames WHOLE = new FileNames("");

    public static FileNames of(Report report) {
        if (!report.hasManyFiles() || report.captures().isEmpty()) {
            return WHOLE;
        }
        return sharedBy(report.captures().stream().map(CaptureSummary::file).toList());
    }

    static FileNames sharedBy(List<String> files) {
        String folder = files.getFirst();
        for (String file : files) {
            while (!folder.isEmpty() && !(folder.endsWith(File.separator) && file.startsWith(folder))) {
                folder = folder.substring(0, folder.lastIndexOf(File.separatorChar, folder.length() - 2) + 1);
            }
        }
        // Without the root, an absolute path would read as a relative one.
        return folder.equals(File.separator) ? WHOLE : new FileNames(folder);
    }

    public String shorten(String words) {
        return folder.isEmpty()
                ? words
                : (" " + words).replace(" " + folder, " ").substring(1);
    }
}
