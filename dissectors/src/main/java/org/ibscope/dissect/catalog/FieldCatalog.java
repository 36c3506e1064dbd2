package org.ibscope.dissect.catalog;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.FieldInfo;
import org.ibscope.dissect.model.Frame;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.LayoutFamily;
import org.ibscope.dissect.model.Nested;
import org.jspecify.annotations.Nullable;

/**
 * Every field of some layouts, by our name and by Wireshark's. The layouts come in families, and the first family that
 * has a name answers for it. So a search loads only as many as it needs, which spares a run most of a tenth of a second.
 */
public final class FieldCatalog {
    private static final String WIRESHARK_PREFIX = "infiniband.";
    private static final String MEANING_SUFFIX = "_name";
    private static final String PARENT_ALIAS = "{}";

    private final Deque<LayoutFamily> unloaded;
    private final Set<Layout> layouts = new LinkedHashSet<>();
    private final List<FieldPath> paths = new ArrayList<>();
    private final Map<String, List<FieldPath>> byName = new HashMap<>();
    private final Map<String, List<FieldPath>> ofThisFamily = new HashMap<>();
    private final IdentityHashMap<FieldPath, List<String>> aliases = new IdentityHashMap<>();

    public FieldCatalog(List<? extends LayoutFamily> families) {
        unloaded = new ArrayDeque<>(families);
        load(List.of(Frame.LAYOUT, FindingFields.LAYOUT));
    }

    private synchronized void loadAll() {
        while (!unloaded.isEmpty()) {
            load(unloaded.remove().layouts());
        }
    }

    private void load(List<Layout> family) {
        for (Layout layout : family) {
            if (layouts.add(layout)) {
                addLayout(layout);
            }
        }
        for (Map.Entry<String, List<FieldPath>> named : ofThisFamily.entrySet()) {
            byName.putIfAbsent(named.getKey(), named.getValue());
        }
        ofThisFamily.clear();
    }

    private void addLayout(Layout layout) {
        FieldPath whole = new FieldPath(layout.name(), layout, List.of(), null, FieldInfo.Alias.SAME_FORMAT);
        paths.add(whole);
        index(layout.name(), whole);
        for (String alias : layout.aliases()) {
            alias(alias, whole, FieldInfo.Alias.SAME_FORMAT);
        }
        addFields(whole, layout, List.of(), null);
    }

    private void addFields(FieldPath parent, Layout holder, List<Nested> steps, @Nullable String parentAlias) {
        for (Field field : holder.fields()) {
            FieldInfo info = field.info();
            FieldPath path = new FieldPath(
                    parent.name() + "." + info.name(), parent.layout(), steps, field, FieldInfo.Alias.SAME_FORMAT);
            paths.add(path);
            index(path.name(), path);
            if (field instanceof Nested nested) {
                List<Nested> deeper = new ArrayList<>(steps);
                deeper.add(nested);
                addFields(
                        path,
                        nested.layout(),
                        List.copyOf(deeper),
                        info.aliases().isEmpty()
                                ? null
                                : info.aliases().getFirst().name());
                continue;
            }
            for (FieldInfo.Alias alias : info.aliases()) {
                if (parentAlias != null || !alias.name().contains(PARENT_ALIAS)) {
                    alias(alias.name().replace(PARENT_ALIAS, String.valueOf(parentAlias)), path, alias.hexDigits());
                }
            }
        }
    }

    private void alias(String name, FieldPath path, int hexDigits) {
        if (name.equals(path.name())) {
            // Wireshark has the same name, and prints the value differently.
            List<FieldPath> named = requireNonNull(ofThisFamily.get(name));
            named.set(named.size() - 1, path.printedAs(hexDigits));
            return;
        }
        index(name, path.printedAs(hexDigits));
        aliases.computeIfAbsent(path, _ -> new ArrayList<>(1)).add(name);
    }

    private void index(String name, FieldPath path) {
        ofThisFamily.computeIfAbsent(name, _ -> new ArrayList<>(1)).add(path);
    }

    /** Looks a name up. Throws {@link UnknownFieldException} if there is none. */
    public Selector select(String name) {
        Selector selector = find(name);
        if (selector == null) {
            throw new UnknownFieldException(name, names(name.startsWith(WIRESHARK_PREFIX)));
        }
        return selector;
    }

    public synchronized @Nullable Selector find(String name) {
        Selector found = findLoaded(name);
        while (found == null && !unloaded.isEmpty()) {
            load(unloaded.remove().layouts());
            found = findLoaded(name);
        }
        return found;
    }

    private @Nullable Selector findLoaded(String name) {
        List<FieldPath> found = byName.get(name);
        if (found == null && name.startsWith(WIRESHARK_PREFIX)) {
            found = byName.get(name.substring(WIRESHARK_PREFIX.length()));
        }
        return found == null ? findMeaning(name) : new Selector(name, found);
    }

    /** {@code bth.opcode_name}, as in JSON. */
    private @Nullable Selector findMeaning(String name) {
        List<FieldPath> coded = name.endsWith(MEANING_SUFFIX)
                ? byName.get(name.substring(0, name.length() - MEANING_SUFFIX.length()))
                : null;
        return coded == null ? null : new Selector(name, coded).inWords();
    }

    /** Every name and alias, sorted; if asked, ours too with Wireshark's prefix. */
    public SortedSet<String> names(boolean prefixed) {
        loadAll();
        SortedSet<String> names = new TreeSet<>(byName.keySet());
        if (prefixed) {
            paths.forEach(path -> names.add(WIRESHARK_PREFIX + path.name()));
        }
        return names;
    }

    /** Every layer and field, in the order declared. */
    public List<FieldPath> paths() {
        loadAll();
        return Collections.unmodifiableList(paths);
    }

    /** Wireshark's names for one of {@link #paths}. */
    public List<String> aliases(FieldPath path) {
        return aliases.getOrDefault(path, List.of());
    }

    /** The path for jq from a frame's object, through the list that holds the layer if it is an element. */
    public String jsonPath(FieldPath path) {
        if (path.layout() == FindingFields.LAYOUT) {
            return ".findings[]" + path.name().substring(path.layout().name().length());
        }
        loadAll();
        for (Layout holder : layouts) {
            Layout.Elements elements = holder.elements();
            if (elements != null && elements.layouts().contains(path.layout())) {
                return "." + holder.name() + "." + elements.name() + "[]" + path.jsonPath();
            }
        }
        return path.jsonPath();
    }
}
