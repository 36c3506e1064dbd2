package org.ibscope.analysis.audit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Places;

/** Turns the frames of whole captures into the first few of each file, as that file numbers them. */
final class Numbering {
    private Numbering() {}

    static Finding byFile(Finding finding, Map<String, Examined> captures) {
        Places places = new Places();
        for (Finding.Place place : finding.places()) {
            Examined capture = requireNonNull(captures.get(place.file()));
            if (place.frames().isEmpty()) {
                places.add(place.file(), List.of());
            }
            int listed = 0;
            boolean hasChosen = false;
            for (long frame : place.frames()) {
                if (listed++ < Occurrences.FRAMES_KEPT || (!hasChosen && capture.isChosen(frame))) {
                    Finding.Place inFile = capture.summary().locate(frame);
                    places.add(inFile.file(), inFile.frames());
                    hasChosen |= capture.isChosen(frame);
                }
            }
        }
        CaptureSummary first =
                requireNonNull(captures.get(finding.places().getFirst().file())).summary();
        Finding placed = finding.at(places.list());
        return first.parts().size() == 1
                ? placed
                : placed.reworded(
                        reword(finding.message(), first),
                        finding.evidence().stream()
                                .map(line -> reword(line, first))
                                .toList());
    }

    private static String reword(String sentence, CaptureSummary capture) {
        return Wording.FRAME.matcher(sentence).replaceAll(mention -> {
            Finding.Place place = capture.locate(Long.parseLong(mention.group(2)));
            return Matcher.quoteReplacement(
                    mention.group(1) + " " + place.frames().getFirst() + " of " + place.file());
        });
    }
}
