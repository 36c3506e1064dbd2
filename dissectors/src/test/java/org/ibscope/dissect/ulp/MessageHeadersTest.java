package org.ibscope.dissect.ulp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ibscope.dissect.testing.CmDialogue;
import org.ibscope.dissect.testing.Decoded;
import org.ibscope.dissect.testing.UlpDialogues;
import org.junit.jupiter.api.Test;

/** SMB Direct, LNet and SDP. */
class MessageHeadersTest {
    private static void assertSummaries(CmDialogue dialogue, String... endings) {
        List<Decoded> frames = dialogue.decode();
        assertThat(frames).hasSameSizeAs(endings);
        for (int i = 0; i < endings.length; i++) {
            assertThat(frames.get(i).summary()).endsWith(endings[i]);
        }
    }

    @Test
    void smbDirectMessagesAreToldApartEvenWhenCreditsLookLikeVersions() {
        assertSummaries(
                UlpDialogues.smbDirect(),
                "sl=0",
                "psn=0",
                "Negotiate credits=255 send_size=1364",
                "Negotiate response granted=254: Success",
                "Data len=8 remaining=256 granted=10",
                "Keep-alive granted=256");
    }

    @Test
    void lnet() {
        assertSummaries(
                UlpDialogues.lnet(),
                "LNet 192.0.2.1@o2ib1 depth=8",
                "depth=8",
                "IMMEDIATE credits=2 PUT to 192.0.2.2@o2ib1 portal=26 match=0x1234 len=0",
                "PUT_DONE credits=1 status=-5");
    }

    @Test
    void sdp() {
        assertSummaries(
                UlpDialogues.sdp(),
                "SDP Hello receive_size=65536",
                "SDP HelloAck receive_size=32768",
                "Data seq=2 ack=1 bufs=15");
        UlpDialogues.sdp().decode().getFirst().has("sdp_cm.req.srcport=49153", "sdp_cm.req.dst=192.0.2.2");
    }
}
