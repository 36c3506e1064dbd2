package org.ibscope.cli.term;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** A table of text whose columns are as wide as their content. */
public final class Grid {
    private final List<List<String>> rows = new ArrayList<>();
    private final BitSet rightAligned = new BitSet();

    /** A heading that begins with {@code >} heads a column of numbers, which is aligned to the right. */
    public Grid(String... headings) {
        List<String> header = new ArrayList<>();
        for (String heading : headings) {
            rightAligned.set(header.size(), heading.startsWith(">"));
            header.add(heading.startsWith(">") ? heading.substring(1) : heading);
        }
        rows.add(header);
    }

    public Grid row(Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> Prose.printable(cell.toString()))
                .toList());
        return this;
    }

    /** The headings, and then the cells of each row. */
    public List<List<String>> cells() {
        return Collections.unmodifiableList(rows);
    }

    public boolean isRightAligned(int column) {
        return rightAligned.get(column);
    }

    public boolean isEmpty() {
        return rows.size() == 1;
    }

    public String render(String indent, Style style) {
        int[] widths = new int[rows.getFirst().size()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner cells = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                cells.add(rightAligned.get(column) ? padding + row.get(column) : row.get(column) + padding);
            }
            String line = cells.toString().stripTrailing();
            text.append(text.isEmpty() ? indent + style.bold(line) : indent + line)
                    .append('\n');
        }
        return text.toString();
    }
}
