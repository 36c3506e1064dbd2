package org.ibscope.cli.frames;

import java.util.HashMap;
import java.util.Map;
import org.ibscope.dissect.model.Flag;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.text.Label;
import org.ibscope.dissect.text.Text;

/** One JSON object a line, with a key for each layer. */
public final class JsonView implements FrameView {
    private static final Label FINDINGS = new Label(JsonFields.key("findings"));

    private final boolean withBytes;
    private final Map<String, Integer> keys = new HashMap<>();
    private final ByLayout<Member> members = new ByLayout<>(this::member);

    /** A layer's JSON, with the number of its top-level key. A name such as {@code cm.req} opens more than one object. */
    private record Member(int key, Label opening, int depth, Plan plan) {}

    public JsonView(boolean withBytes) {
        this.withBytes = withBytes;
    }

    private Member member(Layout layout) {
        String[] parts = layout.name().split("\\.", -1);
        String opening = JsonFields.key(String.join("\":{\"", parts));
        return new Member(
                keys.computeIfAbsent(parts[0], _ -> keys.size()),
                new Label(opening),
                parts.length,
                JsonFields.plan(layout));
    }

    @Override
    public void write(Packet frame, Text out) {
        int start = out.length();
        layers(frame, out);
        if (withBytes) {
            out.add(",\"hex\":\"")
                    .hexBytes(frame.data(), frame.start(), frame.recordEnd() - frame.start())
                    .add('"');
        }
        int findings = out.add(FINDINGS).length();
        for (int i = 0; i < frame.flagCount(); i++) {
            finding(frame.flagAt(i), out);
        }
        JsonFields.array(findings, out);
        JsonFields.object(start, out).add('\n');
    }

    private static void finding(Flag flag, Text out) {
        int message = out.add(",{\"rule\":\"")
                .add(flag.anomaly().rule())
                .add("\",\"severity\":\"")
                .add(flag.anomaly().severity().toString())
                .add("\",\"message\":\"")
                .length();
        flag.write(out).escapeJson(message).add("\"}");
    }

    private void layers(Packet packet, Text out) {
        boolean plain = isPlain(packet);
        if (!plain) {
            outerLayers(packet, out);
        }
        for (int i = 0; i < packet.layerCount(); i++) {
            if (plain || !isOuter(packet, i)) {
                layer(packet.layer(i), out);
            }
        }
    }

    private void outerLayers(Packet packet, Text out) {
        int list = out.add(",\"outer\":").length();
        for (int i = 0; i < packet.layerCount(); i++) {
            if (isOuter(packet, i)) {
                int start = out.add(',').length();
                layer(packet.layer(i), out);
                JsonFields.object(start, out);
            }
        }
        JsonFields.array(list, out);
    }

    /** Whether every layer can have a key of its own, as in nearly all frames. Keys that share a bit only cost a closer look. */
    private boolean isPlain(Packet packet) {
        long taken = 0;
        for (int i = 0; i < packet.layerCount(); i++) {
            taken |= 1L << members.get(packet.layer(i).layout()).key();
        }
        if (Long.bitCount(taken) == packet.layerCount() && packet.carrierLayers() == 0) {
            return true;
        }
        for (int i = 0; i < packet.layerCount(); i++) {
            if (isOuter(packet, i)) {
                return false;
            }
        }
        return true;
    }

    /** The innermost headers take the plain keys. */
    private boolean isOuter(Packet packet, int index) {
        int key = members.get(packet.layer(index).layout()).key();
        for (int later = index + 1; later < packet.layerCount(); later++) {
            if (members.get(packet.layer(later).layout()).key() == key) {
                return true;
            }
        }
        return packet.isCarrier(index);
    }

    private void layer(Layer layer, Text out) {
        Member member = members.get(layer.layout());
        int start = out.add(member.opening()).length();
        member.plan().write(layer, out);
        Layout.Elements elements = layer.layout().elements();
        if (elements != null) {
            elements(layer, out.add(',', '"').add(elements.name()).add('"', ':'));
        }
        JsonFields.object(start, out);
        for (int i = 1; i < member.depth(); i++) {
            out.add('}');
        }
    }

    private void elements(Layer layer, Text out) {
        int list = out.length();
        for (Packet element = layer.firstElement(); element != null; element = element.nextElement()) {
            int start = out.add(',').length();
            layers(element, out);
            JsonFields.object(start, out);
        }
        JsonFields.array(list, out);
    }
}
