package org.ibscope.dissect.text;

/** Addresses in their usual notation. */
public final class Addresses {
    private static final int GROUPS = 8;

    private Addresses() {}

    public static Text mac(long address, Text out) {
        long head = Text.hexWord((int) (address >>> 24));
        long tail = Text.hexWord((int) address);
        return out.word(colonSeparated(head), 8).add(':').word(colonSeparated(tail), 8);
    }

    /** The last three pairs of digits, as {@code aa:bb:cc}. */
    private static long colonSeparated(long digits) {
        return (digits >>> 16 & 0xFFFF)
                | (long) ':' << 16
                | (digits >>> 32 & 0xFFFF) << 24
                | (long) ':' << 40
                | (digits & 0xFFFFL << 48);
    }

    public static Text ipv4(int address, Text out) {
        out.dottedPair(address >>> 16).dottedPair(address);
        return out.truncate(out.length() - 1);
    }

    public static boolean isMappedIpv4(long high, long low) {
        return high == 0 && low >>> 32 == 0xFFFF;
    }

    /** An IPv6 address or a GID, in the canonical form of RFC 5952. */
    public static Text ipv6(long high, long low, Text out) {
        if (isMappedIpv4(high, low)) {
            return ipv4((int) low, out.add("::ffff:"));
        }
        int gapStart = GROUPS;
        int gapLength = 1;
        for (int i = 0, zeros = 0; i < GROUPS; i++) {
            zeros = group(high, low, i) == 0 ? zeros + 1 : 0;
            if (zeros > gapLength) {
                gapLength = zeros;
                gapStart = i + 1 - zeros;
            }
        }
        for (int i = 0; i < GROUPS; i += i == gapStart ? gapLength : 1) {
            if (i == gapStart) {
                out.add("::");
                continue;
            }
            if (i > 0 && i != gapStart + gapLength) {
                out.add(':');
            }
            out.hexDigits(group(high, low, i), Text.hexLength(group(high, low, i)));
        }
        return out;
    }

    private static long group(long high, long low, int index) {
        return (index < 4 ? high : low) >>> (48 - 16 * (index & 3)) & 0xFFFF;
    }
}
