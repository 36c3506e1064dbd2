package org.ibscope.analysis.simulation;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.ibscope.dissect.testing.Wire;

/** Posts random work, and goes back to the first PSN that a NAK, a gap in responses or its timer shows to be missing. */
final class Requester {
    private static final int READ_DEPTH = 16;

    private final Network network;
    private final Scenario scenario;
    private final int firstPsn;
    private final Runnable whenDone;

    /** For each PSN, the packet with which sending can start there. */
    private final List<Sent> plan = new ArrayList<>();

    /** For each PSN, the index after that packet, which for a READ lies beyond its responses. */
    private final List<Integer> following = new ArrayList<>();

    private Consumer<Sent> wire = _ -> {};
    private int next;
    private int highest;
    private int done;
    private long timer;
    private long pausedUntil;
    private boolean isSending;
    private boolean isRereading;

    Requester(Network network, int qp, int firstPsn, Runnable whenDone) {
        this.network = network;
        this.firstPsn = firstPsn;
        this.whenDone = whenDone;
        scenario = network.scenario;
        Dice dice = network.dice;
        int[] kinds =
                dice.oneOf(new int[] {0, 1, 2, 3}, new int[] {0, 1, 2, 3}, new int[] {0}, new int[] {1}, new int[] {2});
        boolean isUniform = dice.chance(0.3);
        int length = 0;
        int key = dice.below(1 << 30);
        for (int message = 0; message < scenario.messages(); message++) {
            if (message == 0 || !isUniform) {
                length = dice.oneOf(0, 64, 600, scenario.mtu(), 3 * scenario.mtu(), 6 * scenario.mtu() + 8);
            }
            post(kinds[dice.below(kinds.length)], qp, length, key);
        }
    }

    private void post(int kind, int qp, int length, int key) {
        int mtu = scenario.mtu();
        int packets = kind == 3 ? 1 : Math.max(1, (length + mtu - 1) / mtu);
        int end = plan.size() + packets;
        network.messages++;
        network.payload += kind == 3 ? 0 : length;
        for (int i = 0; i < packets; i++) {
            int psn = firstPsn + plan.size();
            int rest = length - i * mtu;
            int place = packets == 1 ? 4 : i == 0 ? 0 : i < packets - 1 ? 1 : 2;
            byte[] reth = ByteBuffer.allocate(16)
                    .putLong(0x7F00_0000_0000L + (long) i * mtu)
                    .putInt(key)
                    .putInt(rest)
                    .array();
            plan.add(
                    switch (kind) {
                        case 0 -> new Sent(Sent.SEND_FIRST + place, qp, psn, new byte[0], Math.min(rest, mtu), 0);
                        case 1 ->
                            new Sent(
                                    Wire.WRITE_FIRST + place,
                                    qp,
                                    psn,
                                    i == 0 ? reth : new byte[0],
                                    Math.min(rest, mtu),
                                    0);
                        case 2 -> new Sent(Wire.READ_REQUEST, qp, psn, reth, 0, 0);
                        default -> new Sent(Sent.FETCH_ADD, qp, psn, Arrays.copyOf(reth, 28), 0, 0);
                    });
            following.add(kind == 2 ? end : plan.size());
        }
    }

    void start(Consumer<Sent> toResponder) {
        wire = toResponder;
        wake();
    }

    private void wake() {
        if (!isSending) {
            isSending = true;
            network.after(scenario.paceNanos(), this::send);
        }
    }

    private void send() {
        isSending = false;
        next = Math.max(next, done);
        if (next == plan.size()
                || next - done >= scenario.window()
                || fetching() >= READ_DEPTH
                || network.now < pausedUntil) {
            return;
        }
        Sent packet = plan.get(next);
        network.resent += next < highest ? 1 : 0;
        wire.accept(packet);
        next = following.get(next);
        if (next > highest && packet.endsMessage() && network.dice.chance(0.2)) {
            pause(scenario.thinkNanos());
        }
        highest = Math.max(highest, next);
        restartTimer();
        wake();
    }

    private int fetching() {
        int count = 0;
        for (int index = done; index < next; index = following.get(index)) {
            count += plan.get(index).fetches() ? 1 : 0;
        }
        return count;
    }

    private void pause(long nanos) {
        pausedUntil = network.now + nanos;
        network.after(nanos, this::wake);
    }

    private void restartTimer() {
        long started = ++timer;
        network.after(scenario.timeoutNanos(), () -> {
            if (timer == started && done < highest) {
                network.timeouts++;
                goBack();
            }
        });
    }

    private void goBack() {
        next = done;
        pausedUntil = 0;
        wake();
    }

    void receive(Sent answer) {
        int index = answer.psn() - firstPsn;
        if (index < done) {
            return;
        }
        boolean isAck = answer.opcode() == Wire.ACK && answer.syndrome() == Sent.ACKNOWLEDGED;
        while (done < (isAck ? index + 1 : index) && !plan.get(done).fetches()) {
            done++;
            isRereading = false;
        }
        if (answer.syndrome() == Sent.OUT_OF_SEQUENCE) {
            goBack();
        } else if (answer.syndrome() != Sent.ACKNOWLEDGED) {
            goBack();
            pause(Responder.NOT_READY_NANOS);
        } else if (done == index && !isAck) {
            done++;
            isRereading = false;
        } else if (done <= index && !isRereading) {
            isRereading = true;
            network.rereads++;
            goBack();
        }
        restartTimer();
        wake();
        if (done == plan.size()) {
            whenDone.run();
        }
    }
}
