package org.ibscope.dissect.store;

import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;

/** Stores an envelope. Its offsets are kept relative to the packet's start, since the bytes move. */
final class EnvelopeCodec {
    private static final Address.Kind[] KINDS = Address.Kind.values();
    private static final Envelope.Carrier[] CARRIERS = Envelope.Carrier.values();

    private EnvelopeCodec() {}

    @SuppressWarnings("EnumOrdinal") // What is stored never outlives the process.
    static void write(Envelope envelope, int start, Tape out) {
        out.put(envelope.addressKind.ordinal()).put(envelope.carrier.ordinal());
        out.put(envelope.sourceHigh).put(envelope.sourceLow);
        out.put(envelope.destinationHigh).put(envelope.destinationLow);
        out.put(envelope.trafficClass).put(envelope.pcp).put(envelope.sl).put(envelope.sourcePort);
        out.put(envelope.overlayTrafficClass).put(envelope.overlayPcp).put(envelope.samplingRate);
        out.put(envelope.mirrored)
                .put(envelope.management)
                .put(envelope.checked)
                .put(envelope.corrupt);
        out.put(envelope.isRdma() ? envelope.networkOffset - start : 0);
        out.put(moved(envelope.bthOffset, -start)).put(moved(envelope.payloadOffset, -start));
        out.put(envelope.payloadLength);
    }

    static void read(Tape in, int start, Envelope envelope) {
        Address.Kind kind = KINDS[in.nextInt()];
        envelope.carrier = CARRIERS[in.nextInt()];
        envelope.setEnds(kind, in.nextLong(), in.nextLong(), in.nextLong(), in.nextLong());
        envelope.trafficClass = in.nextInt();
        envelope.pcp = in.nextInt();
        envelope.sl = in.nextInt();
        envelope.sourcePort = in.nextInt();
        envelope.overlayTrafficClass = in.nextInt();
        envelope.overlayPcp = in.nextInt();
        envelope.samplingRate = in.nextInt();
        envelope.mirrored = in.nextBoolean();
        envelope.management = in.nextBoolean();
        envelope.checked = in.nextBoolean();
        envelope.corrupt = in.nextBoolean();
        envelope.networkOffset = start + in.nextInt();
        envelope.bthOffset = moved(in.nextInt(), start);
        envelope.payloadOffset = moved(in.nextInt(), start);
        envelope.payloadLength = in.nextInt();
    }

    private static int moved(int offset, int distance) {
        return offset == Envelope.ABSENT ? offset : offset + distance;
    }
}
