package org.ibscope.dissect.model;

import org.ibscope.dissect.text.Text;

/** The summary line of a {@link Packet}. */
public abstract sealed class Summarised extends LayerStack permits Flagged {
    String protocol = "";
    int headline;

    Summarised(int usualLayers) {
        super(usualLayers);
    }

    /** Names the frame's protocol, and starts its summary anew with the layer that is added next. */
    public void headline(String name) {
        protocol = name;
        headline = inPassenger ? headline : layerCount - trailers;
    }

    /** Names the frame's protocol, and keeps the summary so far. */
    public void rename(String name) {
        protocol = name;
    }

    /** The layer with which the summary starts. */
    public int headlineLayer() {
        return headline;
    }

    public String protocol() {
        return protocol;
    }

    public Text writeSource(Text out) {
        Envelope envelope = packet().envelope();
        return envelope.addressKind.write(envelope.sourceHigh, envelope.sourceLow, out);
    }

    public Text writeDestination(Text out) {
        Envelope envelope = packet().envelope();
        return envelope.addressKind.write(envelope.destinationHigh, envelope.destinationLow, out);
    }

    /** Continues a line with the summary, each word after a space. A passenger speaks by its last layer. */
    public Text continueWithSummary(Text out) {
        for (int i = headline; i < layerCount; i++) {
            if (!isPassenger(i) || !isPassenger(i + 1)) {
                layers[i].layout.summarise(layers[i], out);
            }
        }
        return out;
    }

    /** Writes what the layers since the last headline say of themselves. */
    public Text writeSummary(Text out) {
        int begin = out.length();
        if (continueWithSummary(out).length() > begin) {
            System.arraycopy(out.bytes(), begin + 1, out.bytes(), begin, out.length() - begin - 1);
            out.truncate(out.length() - 1);
        }
        return out;
    }
}
