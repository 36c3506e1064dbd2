package org.ibscope.analysis.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Gathers a finding's frames by file, with the files in order of appearance. */
public final class Places {
    private final Map<String, SortedSet<Long>> byFile = new LinkedHashMap<>();

    public Places add(String file, Collection<Long> frames) {
        byFile.computeIfAbsent(file, _ -> new TreeSet<>()).addAll(frames);
        return this;
    }

    public Places addAll(List<Finding.Place> places) {
        places.forEach(place -> add(place.file(), place.frames()));
        return this;
    }

    public List<Finding.Place> list() {
        List<Finding.Place> places = new ArrayList<>();
        byFile.forEach((file, frames) -> places.add(new Finding.Place(file, List.copyOf(frames))));
        return places;
    }
}
