package org.ibscope.dissect.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Finds what was meant by a name that does not exist. */
public final class Spelling {
    private static final int LONGEST_NAME = 100;

    private Spelling() {}

    /** {@code "; did you mean a or b?"}, or nothing if no name is near. */
    public static String suggestion(String typed, Collection<String> known) {
        List<String> nearest = nearest(typed, known);
        return nearest.isEmpty() ? "" : "; did you mean " + String.join(" or ", nearest) + "?";
    }

    /** Up to three names that are equally near, or that end in what was typed. */
    public static List<String> nearest(String typed, Collection<String> known) {
        if (typed.length() > LONGEST_NAME) {
            return List.of();
        }
        String wanted = typed.toLowerCase(Locale.ROOT);
        TreeMap<Integer, TreeSet<String>> byDistance = new TreeMap<>();
        for (String name : known) {
            int distance = name.endsWith("." + wanted) ? 1 : distance(wanted, name.toLowerCase(Locale.ROOT));
            if (distance <= 1 + wanted.length() / 3) {
                byDistance.computeIfAbsent(distance, _ -> new TreeSet<>()).add(name);
            }
        }
        return byDistance.isEmpty()
                ? List.of()
                : byDistance.firstEntry().getValue().stream().limit(3).toList();
    }

    /** Levenshtein's distance. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[b.length()];
    }
}
