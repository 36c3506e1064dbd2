package org.ibscope.dissect.tunnel;

import org.ibscope.capture.Bytes;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.LayoutBuilder;
import org.ibscope.dissect.model.Names;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Text;

/** An sFlow version 5 datagram. Each sample is an element. */
public final class Sflow {
    static final int PORT = 6343;

    private static final int VERSION = 5;
    private static final int IPV6_AGENT = 2;

    public static final Layout FROM_IPV4 = layout(4);
    public static final Layout FROM_IPV6 = layout(16);

    private Sflow() {}

    private static Layout layout(int addressBytes) {
        int rest = 8 + addressBytes;
        LayoutBuilder fields = Layout.of("sflow", "sFlow Datagram", rest + 16);
        fields.dec("version", 0, 0, 32, "Version").alias("sflow_245.version");
        fields.dec("agent_type", 4, 0, 32, "Agent Address Type")
                .means(Names.of("1=IPv4", "IPv6"))
                .alias("sflow_245.agenttype");
        Field agent = addressBytes == 4
                ? fields.ipv4("agent", 8, "Agent").alias("sflow_245.agent")
                : fields.gid("agent6", 8, "Agent").alias("sflow_245.agent.v6");
        fields.dec("sub_agent", rest, 0, 32, "Sub-Agent").alias("sflow_245.sub_agent_id");
        fields.dec("sequence", rest + 4, 0, 32, "Sequence Number").alias("sflow_245.sequence_number");
        fields.dec("uptime", rest + 8, 0, 32, "Uptime in ms").alias("sflow_245.sysuptime");
        Uint count = fields.dec("count", rest + 12, 0, 32, "Number of Samples").alias("sflow_245.numsamples");
        return fields.elements("samples", "Sample", SflowSample.LAYOUTS)
                .summary((l, out) -> summariseFirst(
                        l, agent.write(l, out.add(" agent=")).add(" samples=").dec(count.get(l))))
                .build();
    }

    private static void summariseFirst(Layer datagram, Text out) {
        Packet sample = datagram.firstElement();
        if (sample != null && sample.envelope().samplingRate > 0) {
            sample.writeDestination(sample.writeSource(out.add(": ")).add(" > "));
            sample.continueWithSummary(out);
        }
    }

    static void dissect(Packet packet, int at, int end) {
        if (!packet.has(at, 8, end) || Bytes.getInt(packet.data(), at) != VERSION) {
            return;
        }
        packet.headline("sFlow");
        Layout layout = Bytes.getInt(packet.data(), at + 4) == IPV6_AGENT ? FROM_IPV6 : FROM_IPV4;
        Layer datagram = packet.header(layout, at, end);
        if (datagram == null) {
            return;
        }
        int next = at + layout.size();
        int samples = Bytes.getInt(packet.data(), next - Integer.BYTES);
        for (int i = 0; i < samples && packet.has(next, SflowSample.TYPE_AND_LENGTH, end); i++) {
            int sampleEnd = SflowSample.recordEnd(packet, next, end);
            int captured = Math.min(sampleEnd, packet.capturedEnd()) - next;
            Packet sample = packet.addElement(datagram, packet.data(), next, captured, sampleEnd - next);
            if (sample != null) {
                SflowSample.dissect(sample, next, sampleEnd);
            }
            next = sampleEnd;
        }
    }
}
