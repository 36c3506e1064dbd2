package org.ibscope.cli.tui.draw;

import java.util.HexFormat;
import java.util.List;
import org.ibscope.cli.frames.HexView;
import org.ibscope.cli.tui.state.Area;
import org.ibscope.cli.tui.state.BytePane;
import org.ibscope.cli.tui.state.FieldTree;
import org.ibscope.cli.tui.state.FrameList;
import org.ibscope.cli.tui.state.FramesTab;
import org.ibscope.cli.tui.state.Listing;
import org.ibscope.cli.tui.state.ListingTab;
import org.ibscope.cli.tui.state.Menu;
import org.ibscope.cli.tui.state.Pager;
import org.ibscope.cli.tui.state.Pane;
import org.ibscope.cli.tui.state.Tab;
import org.ibscope.cli.tui.state.TextTab;
import org.ibscope.cli.tui.state.TreeLine;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.text.Text;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Draws the panes of one tab, each under its title. */
final class Panes {
    /** The cells before a list's line: the pointer at the selected one, and the mark of its severity. */
    private static final int GUTTER = 2;

    private final Canvas canvas;
    private final Theme theme;
    private final Tab tab;

    Panes(Canvas canvas, Theme theme, Tab tab) {
        this.canvas = canvas;
        this.theme = theme;
        this.tab = tab;
    }

    void draw() {
        if (tab instanceof FramesTab frames) {
            frameList(frames.list());
            tree(frames.tree());
            bytes(frames.bytes());
        } else if (tab instanceof ListingTab list) {
            Listing listing = list.listing();
            if (listing != null) {
                listing(listing, list.menu());
            }
            text(list.details(), listing == null ? "" : "Details");
        } else if (tab instanceof TextTab page) {
            text(page.pager(), page.title());
        }
    }

    private void frameList(FrameList list) {
        List<FrameList.Row> rows = list.rows();
        List<String> table = Columns.table(rows, list.area().width());
        heading(list, table.getFirst());
        for (int i = 0; i < rows.size(); i++) {
            FrameList.Row row = rows.get(i);
            listLine(list, i, table.get(i + 1), row.severity(), row.number() == list.selected());
            if (row.isResend() && row.severity() == null) {
                canvas.put(list.area().left(), list.area().top() + i, "r", Theme.STRONG);
            }
        }
    }

    private void listing(Listing listing, Menu menu) {
        int end = Math.min(listing.size(), menu.top() + menu.area().height());
        List<String> table = listing.table(menu.top(), end);
        heading(menu, table.getFirst());
        for (int index = menu.top(); index < end; index++) {
            int row = index - menu.top();
            listLine(menu, row, table.get(row + 1), listing.severity(index), index == menu.selected());
        }
    }

    private void heading(Pane pane, String text) {
        Area area = pane.area();
        canvas.line(area.left() + GUTTER, area.top() - 1, area.width() - GUTTER, text, pane.shift(), Theme.STRONG);
    }

    private void listLine(Pane pane, int row, String text, @Nullable Severity severity, boolean selected) {
        Area area = pane.area();
        AttributedStyle style = theme.line(severity, selected, isFocused(pane));
        canvas.put(area.left(), area.top() + row, Theme.mark(severity) + (selected ? ">" : " "), style);
        canvas.line(area.left() + GUTTER, area.top() + row, area.width() - GUTTER, text, pane.shift(), style);
    }

    private void tree(FieldTree tree) {
        Area area = tree.area();
        title(tree, "Fields", tree.top() + area.height() < tree.size());
        for (int row = 0; row < area.height() && tree.top() + row < tree.size(); row++) {
            TreeLine line = tree.lines().get(tree.top() + row);
            String marker = switch (line.kind()) {
                case LEAF -> "  ";
                case CLOSED -> "▸ ";
                case OPEN -> "▾ ";
            };
            canvas.line(
                    area.left(),
                    area.top() + row,
                    area.width(),
                    " ".repeat(FieldTree.INDENT * line.depth()) + marker + line.text(),
                    tree.shift(),
                    theme.line(line.severity(), tree.top() + row == tree.selected(), isFocused(tree)));
        }
    }

    private void bytes(BytePane pane) {
        Packet packet = pane.packet();
        title(pane, packet == null || packet.frame().equals(packet) ? "Bytes" : "Reassembled bytes", false);
        for (int row = 0; packet != null && row < pane.area().height(); row++) {
            int offset = (pane.top() + row) * pane.bytesPerLine();
            if (packet.start() + offset < packet.recordEnd()) {
                byteLine(pane, packet, offset, pane.area().top() + row);
            }
        }
    }

    private void byteLine(BytePane pane, Packet packet, int offset, int row) {
        int left = pane.area().left();
        TreeLine.Span highlight = pane.highlight();
        canvas.put(
                left, row, new Text().hexDigits(offset, offset > 0xFFFF ? 5 : 4).toString(), Theme.PLAIN);
        for (int i = 0, at = packet.start() + offset; i < pane.bytesPerLine() && at < packet.recordEnd(); i++, at++) {
            boolean lit = highlight != null && highlight.contains(at);
            boolean joined = highlight != null && lit && highlight.contains(at + 1) && i + 1 < pane.bytesPerLine();
            AttributedStyle style = lit ? Theme.INVERSE : Theme.PLAIN;
            String digits = HexFormat.of().toHexDigits(packet.data()[at]);
            canvas.put(left + BytePane.FIRST_COLUMN + 3 * i, row, joined ? digits + " " : digits, style);
            canvas.fill(left + pane.textColumn() + i, row, 1, HexView.printable(packet.data()[at]), style);
        }
    }

    private void text(Pager pager, String name) {
        Area area = pager.area();
        List<String> lines = pager.visible();
        title(pager, name, lines.size() > area.height());
        for (int row = 0; row < Math.min(area.height(), lines.size()); row++) {
            canvas.line(area.left(), area.top() + row, area.width(), lines.get(row), pager.shift(), Theme.PLAIN);
        }
    }

    private void title(Pane pane, String name, boolean hasMore) {
        Area area = pane.area();
        if (area.isHidden()) {
            return;
        }
        int row = area.top() - 1;
        canvas.fill(area.left(), row, area.width(), isFocused(pane) ? '=' : '-', Theme.PLAIN);
        if (!name.isEmpty()) {
            canvas.put(area.left() + 1, row, " " + name + " ", isFocused(pane) ? Theme.STRONG : Theme.PLAIN);
        }
        if (hasMore) {
            String more = " more below ";
            canvas.put(area.left() + area.width() - more.length() - 1, row, more, Theme.PLAIN);
        }
    }

    private boolean isFocused(Pane pane) {
        return tab.focused().equals(pane);
    }
}
