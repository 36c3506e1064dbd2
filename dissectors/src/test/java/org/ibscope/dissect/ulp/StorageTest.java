package org.ibscope.dissect.ulp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.dissect.testing.CmDialogue.zeros;

import java.util.List;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.CmDialogue;
import org.ibscope.dissect.testing.Decoded;
import org.junit.jupiter.api.Test;

/** NVMe, RPC, iSER and SRP: what the recorded workloads did, and the cases that they lack. */
class StorageTest {
    private static final String NVME_IO_QUEUE = "0000 0100 8000 7f00";

    private static List<String> summaries(String sample) {
        return Captures.decode(Captures.sample(sample)).stream()
                .map(Decoded::summary)
                .toList();
    }

    /** Each recording wrote 4 KiB twice and 32 KiB twice, in blocks of 512 bytes. */
    @Test
    void theRecordedWritesAreFound() {
        for (String sample : List.of("nvme-rdma.pcap", "iser.pcap", "srp.pcap")) {
            assertThat(summaries(sample))
                    .filteredOn(summary -> summary.matches(".* Write.* lba=.*"))
                    .extracting(summary -> summary.substring(summary.indexOf("lba=")))
                    .containsExactly("lba=0 blocks=8", "lba=8 blocks=8", "lba=0 blocks=64", "lba=64 blocks=64");
        }
        assertThat(summaries("nfs3-rdma.pcap"))
                .filteredOn(summary -> summary.endsWith("read_chunks=32768B Call NFS v3 WRITE"))
                .hasSize(2);
    }

    @Test
    void everyRecordedSendIsDecoded() {
        for (String sample :
                List.of("nvme-rdma.pcap", "iser.pcap", "srp.pcap", "nfs3-rdma.pcap", "rds-tos-vlan.pcap")) {
            assertThat(summaries(sample))
                    .filteredOn(summary -> summary.matches("RC_SEND_(FIRST|ONLY).*"))
                    .isNotEmpty()
                    .noneMatch(summary -> summary.matches(".* size=\\d+"));
        }
    }

    @Test
    void anNvmeOpcodeMeansWhatItsQueueSays() {
        String command = "02400700 01000000" + zeros(32) + "7000000000000000 0700" + zeros(14);
        assertThat(CmDialogue.toPort(4420, NVME_IO_QUEUE)
                        .accept("")
                        .client(command)
                        .last()
                        .summary())
                .endsWith("Read cid=0x7 nsid=1 lba=112 blocks=8");
        assertThat(CmDialogue.toPort(4421, "0000 0000 2000 1f00")
                        .accept("")
                        .client(command)
                        .last()
                        .summary())
                .endsWith("Get Log Page (Discovery) cid=0x7 nsid=1");
    }

    @Test
    void anNvmeStatusMeansWhatItsCommandSays() {
        String failure = zeros(12) + "0700 0583";
        assertThat(CmDialogue.toPort(4420, NVME_IO_QUEUE)
                        .accept("")
                        .client("7f400700 01" + zeros(59))
                        .server(failure)
                        .last()
                        .summary())
                .endsWith("Connect done cid=0x7: Invalid Connect parameters (0x182, do not retry)");
        CmDialogue.toPort(4420, NVME_IO_QUEUE)
                .accept("")
                .client("01400700 01" + zeros(59))
                .server(failure)
                .last()
                .has("nvme.cqe.command=Write", "nvme.cqe.code_name=Write to a read-only range");
    }

    @Test
    void anotherServiceOnADefaultPortIsLeftAlone() {
        for (int port : new int[] {4420, 20049, 3260, 445, 987, 18634}) {
            assertThat(CmDialogue.toPort(port, "")
                            .accept("")
                            .client("00007f0012345678 00000123 00000040")
                            .last()
                            .summary())
                    .endsWith("size=16");
        }
    }

    @Test
    void rpcErrorsAndRefusals() {
        CmDialogue connection = CmDialogue.toPort(2050, "f6ab0e18 01010307").accept("");
        connection
                .decode()
                .getFirst()
                .has("rpcordma_cm.remote_invalidation=1", "rpcordma_cm.receive_size_name=8192 bytes");
        connection
                .server("00000009 00000001 00000020 00000004 00000001 00000001 00000002")
                .last()
                .has("rpcordma.errcode_name=ERR_VERS", "rpcordma.vers_high=2", "rpcordma.reads_count=");
        assertThat(connection
                        .server("00000009 00000001 00000020" + zeros(16)
                                + "00000009 00000001 00000000 00000006 00000003 aabbcc00 00000004")
                        .last()
                        .summary())
                .endsWith("Reply: Garbage arguments");
    }

    @Test
    void aChunkListThatOverrunsItsPacketShowsWhatIsThere() {
        CmDialogue.toPort(20049, "")
                .accept("")
                .client(
                        0,
                        "00000009 00000001 00000020 00000000 00000000 00000001 ffffffff 00001234 00001000" + zeros(8))
                .last()
                .has(
                        "rpcordma_chunk.list_name=Write",
                        "rpcordma_chunk.segments.len=4096",
                        "rpcordma.writes_count=",
                        "rpc.xid=");
    }

    @Test
    void anEndlessChunkListIsCutOff() {
        Decoded frame = CmDialogue.toPort(20049, "")
                .accept("")
                .client("00000009 00000001 00000020 00000000 00000000" + "00000001 00000000".repeat(300))
                .last();
        assertThat(frame.get("rpcordma_chunk.list").split(",", -1)).hasSize(256);
    }

    @Test
    void iserHelloAndAFailedLogin() {
        CmDialogue connection = CmDialogue.toPort(3260, "c0").accept("");
        connection.decode().getFirst().has("iser_cm.no_zbva=1", "iser_cm.no_invalidate=1");
        connection
                .server("31aa0010" + zeros(24))
                .last()
                .has("iser.opcode_name=HelloReply", "iser.rej=1", "iser.ord=0x0010", "iser.read_stag=");
        assertThat(connection
                        .server("10" + zeros(27) + "23000000" + zeros(32) + "0203" + zeros(10))
                        .last()
                        .summary())
                .endsWith("Login Response tag=0x0: Target not found");
    }

    @Test
    void srpByThePlainCmWithAnIndirectBuffer() {
        String ports = "11".repeat(16) + "22".repeat(16);
        List<Decoded> frames = CmDialogue.toService(
                        0x0002_C903_0000_0002L,
                        zeros(8) + "0000000000000005 00000104 00000000 0006 01" + zeros(5) + ports)
                .accept("c0000000 0000003f")
                .client(
                        "02000000 00020002 0000000000000009 00000000 0003000000000000 00000000 8800 0000000100000000 00000010 0000"
                                + "0000000000001000 000000aa 00000020 00002000 0000000000002000 000000bb 00001800 0000000000004000 000000cc 00000800")
                .client("01000000 00000000 000000000000000a 00000000 0003000000000000 00000800" + zeros(16))
                .server("c1000000 00000001 000000000000000a 00000100" + zeros(12) + "00000004 00000005")
                .decode();
        frames.getFirst()
                .has(
                        "srp_cm.req.max_it_iu_len=260",
                        "srp_cm.req.formats_name=Direct|Indirect",
                        "srp_cm.req.target=" + "22".repeat(16));
        frames.get(1).has("srp_cm.rep.request_limit=63");
        frames.get(2)
                .has(
                        "srp_buffer.direction_name=In",
                        "srp_buffer.table.r_key=0x000000aa",
                        "srp_buffer.total_len=8192",
                        "srp_buffer.segments.len=6144,2048");
        assertThat(frames.get(2).summary()).endsWith("Command tag=0x9 lun=3 Read(16) lba=4294967296 blocks=16");
        assertThat(frames.get(3).summary()).endsWith("lun=3: Logical unit reset");
        assertThat(frames.get(4).summary()).endsWith("tag=0xa: Function failed");
    }
}
