package org.ibscope.dissect.mad.sa;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.mad.common.Attributes;
import org.ibscope.dissect.mad.common.InformInfo;
import org.ibscope.dissect.mad.smp.Forwarding;
import org.ibscope.dissect.mad.smp.GuidInfo;
import org.ibscope.dissect.mad.smp.NodeDescription;
import org.ibscope.dissect.mad.smp.NodeInfo;
import org.ibscope.dissect.mad.smp.PKeyTable;
import org.ibscope.dissect.mad.smp.PortInfo;
import org.ibscope.dissect.mad.smp.SlToVl;
import org.ibscope.dissect.mad.smp.SmInfo;
import org.ibscope.dissect.mad.smp.SpeedWidthPairs;
import org.ibscope.dissect.mad.smp.SwitchInfo;
import org.ibscope.dissect.mad.smp.VlArbitration;
import org.ibscope.dissect.model.Layout;
import org.jspecify.annotations.Nullable;

/** Every kind of record that the subnet administrator keeps. */
public final class RecordTypes {
    public static final int NODE = 0x11;
    public static final int PORT_INFO = 0x12;
    public static final int SL_TO_VL = 0x13;
    public static final int SWITCH_INFO = 0x14;
    public static final int SM_INFO = 0x18;
    public static final int LINK = 0x20;
    public static final int P_KEY_TABLE = 0x33;
    public static final int PATH = 0x35;
    public static final int VL_ARBITRATION = 0x36;
    public static final int MC_MEMBER = 0x38;
    public static final int MULTI_PATH = 0x3A;

    // spotless:off
    private static final String PATH_LIMITS = "mtu_selector mtu rate_selector rate lifetime_selector lifetime";

    private static final List<RecordType> ALL = List.of(
            RecordType.of(NODE, "NodeRecord",
                    "lid - base_version class_version type ports system_guid node_guid port_guid partition_cap device_id revision local_port vendor_id text",
                    RecordIds.NODE, NodeInfo.LAYOUT, NodeDescription.LAYOUT),
            RecordType.of(PORT_INFO, "PortInfoRecord",
                    "lid port options (m_key) gid_prefix portinfo.lid sm_lid capabilities diag_code m_key_lease local_port width_enabled width_supported "
                            + "width_active speed_supported state physical_state down_state m_key_protect - lmc speed_active speed_enabled neighbor_mtu sm_sl "
                            + "vl_cap init_type vl_high_limit vl_high_cap vl_low_cap init_reply mtu_cap vl_stall_count hoq_life operational_vls enforce_inbound "
                            + "enforce_outbound filter_inbound filter_outbound m_key_violations p_key_violations q_key_violations guid_cap reregister "
                            + "trap_suppression subnet_timeout - response_time phy_errors overrun_errors max_credit_hint - round_trip capabilities2 "
                            + "ext_active ext_supported - ext_enabled",
                    RecordIds.PORT_INFO, PortInfo.LAYOUT),
            RecordType.of(SL_TO_VL, "SLtoVLMappingTableRecord", "lid in_port out_port", RecordIds.SL_TO_VL, SlToVl.LAYOUT),
            RecordType.of(SWITCH_INFO, "SwitchInfoRecord", "lid", RecordIds.SWITCH_INFO, SwitchInfo.LAYOUT),
            RecordType.of(0x15, "LinearForwardingTableRecord", "lid block", RecordIds.LINEAR, Forwarding.LINEAR).numberedBy(RecordIds.LINEAR_BLOCK::get),
            RecordType.of(0x16, "RandomForwardingTableRecord", "lid block", RecordIds.RANDOM, Forwarding.RANDOM).numberedBy(RecordIds.RANDOM_BLOCK::get),
            RecordType.of(0x17, "MulticastForwardingTableRecord", "lid position - block", RecordIds.MULTICAST, Forwarding.MULTICAST)
                    .numberedBy(id -> Forwarding.multicastContext(RecordIds.MULTICAST_BLOCK.get(id), RecordIds.MULTICAST_POSITION.get(id))),
            RecordType.of(SM_INFO, "SMInfoRecord", "lid - guid (sm_key) activity priority state", RecordIds.SM_INFO, SmInfo.LAYOUT),
            RecordType.of(0x19, "LinkSpeedWidthPairsTableRecord", "lid block", RecordIds.SPEED_WIDTH, SpeedWidthPairs.LAYOUT),
            RecordType.of(LINK, "LinkRecord", "from_lid from_port to_port to_lid", LinkRecord.LAYOUT),
            RecordType.of(0x30, "GUIDInfoRecord", "lid block - - (guid0) (guid1) (guid2) (guid3) (guid4) (guid5) (guid6) (guid7)", RecordIds.GUID_INFO, GuidInfo.LAYOUT)
                    .numberedBy(RecordIds.GUID_INFO_BLOCK::get),
            RecordType.of(0x31, "ServiceRecord",
                    "service_id gid p_key - lease (key) name" + numbered("data8_", 16) + numbered("data16_", 8) + numbered("data32_", 4) + numbered("data64_", 2),
                    ServiceRecord.LAYOUT),
            RecordType.of(P_KEY_TABLE, "P_KeyTableRecord", "lid block port", RecordIds.P_KEY, PKeyTable.LAYOUT).numberedBy(RecordIds.P_KEY_BLOCK::get),
            RecordType.of(PATH, "PathRecord",
                    "[service_id_high] service_id dgid sgid dlid slid raw - flow_label hop_limit tclass reversible paths p_key qos_class sl " + PATH_LIMITS + " preference",
                    PathRecord.LAYOUT),
            RecordType.of(VL_ARBITRATION, "VLArbitrationTableRecord", "lid port block", RecordIds.VL_ARBITRATION, VlArbitration.LAYOUT)
                    .numberedBy(RecordIds.VL_ARBITRATION_BLOCK::get),
            RecordType.of(MC_MEMBER, "MCMemberRecord",
                    "mgid port_gid q_key mlid mtu_selector mtu tclass p_key rate_selector rate lifetime_selector lifetime sl flow_label hop_limit scope join_state proxy",
                    McMemberRecord.LAYOUT),
            RecordType.of(0x39, "TraceRecord", "gid_prefix generation - type node_id chassis_id entry_port_id exit_port_id entry_port exit_port", TraceRecord.LAYOUT),
            RecordType.of(MULTI_PATH, "MultiPathRecord",
                    "raw - flow_label hop_limit tclass reversible paths p_key qos_class sl " + PATH_LIMITS + " [service_id_high] independence - sgid_count dgid_count service_id",
                    MultiPathRecord.LAYOUT),
            RecordType.of(0x3B, "ServiceAssociationRecord", "(key) name", ServiceRecord.ASSOCIATION),
            RecordType.of(0xF3, "InformInfoRecord", "subscriber enum - gid lid_begin lid_end - generic subscribe type trap qpn - response_time - producer",
                    RecordIds.INFORM_INFO, InformInfo.LAYOUT));
    // spotless:on

    private static final IntObjectHashMap<RecordType> BY_ATTRIBUTE = new IntObjectHashMap<>();

    /** Names the records, and dissects the attributes that are none. */
    static final Attributes ATTRIBUTES;

    static {
        Attributes.Entry[] names = new Attributes.Entry[ALL.size()];
        for (int i = 0; i < names.length; i++) {
            RecordType type = ALL.get(i);
            BY_ATTRIBUTE.put(type.attribute(), type);
            names[i] = Attributes.undecoded(type.attribute(), type.name());
        }
        ATTRIBUTES = new Attributes(names);
    }

    private RecordTypes() {}

    static @Nullable RecordType of(int attribute) {
        return BY_ATTRIBUTE.get(attribute);
    }

    /** The layouts that occur only in records. */
    static List<Layout> ownLayouts() {
        List<Layout> layouts = new ArrayList<>();
        for (RecordType type : ALL) {
            layouts.add(type.parts().getFirst());
        }
        return layouts;
    }

    private static String numbered(String prefix, int count) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < count; i++) {
            words.append(" [").append(prefix).append(i).append(']');
        }
        return words.toString();
    }
}
