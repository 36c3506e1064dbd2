package org.ibscope.dissect.mad.classes;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.mad.MadClass;
import org.ibscope.dissect.mad.cc.CcClass;
import org.ibscope.dissect.mad.common.Attributes;
import org.ibscope.dissect.mad.common.ClassPortInfo;
import org.ibscope.dissect.mad.perf.PerfClass;
import org.ibscope.dissect.mad.rmpp.Reassembly;
import org.ibscope.dissect.mad.rmpp.Rmpp;
import org.ibscope.dissect.mad.rmpp.RmppTracker;
import org.ibscope.dissect.mad.sa.Sa;
import org.ibscope.dissect.mad.sa.SaClass;
import org.ibscope.dissect.mad.smp.Smp;
import org.ibscope.dissect.mad.smp.SmpClass;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.ProtocolPlugin;
import org.ibscope.dissect.model.Protocols;
import org.ibscope.dissect.model.Table;

/** Registers the management classes. Each loads its layouts when it meets its first MAD. */
public final class ManagementPlugin implements ProtocolPlugin {
    @Override
    public void register(Protocols.Builder protocols) {
        protocols
                .add(Table.MAD_CLASS, new SmpClass(), Smp.CLASS, Mad.DIRECTED_ROUTE_CLASS)
                .add(Table.MAD_CLASS, new SaClass(), Sa.CLASS)
                .add(Table.MAD_CLASS, new PerfClass(), PerfClass.CLASS)
                .add(Table.MAD_CLASS, new CcClass(), CcClass.CLASS)
                .add(Table.MAD_CLASS, new BaseboardClass(), Baseboard.CLASS)
                .add(
                        Table.MAD_ATTRIBUTE,
                        (packet, at, end) -> ClassPortInfo.dissect(packet, at, Cm.CLASS),
                        Cm.CLASS << 16 | ClassPortInfo.ATTRIBUTE)
                .tracker(_ -> new RmppTracker());
        for (int device :
                new int[] {DeviceClass.MANAGEMENT, DeviceClass.ADMINISTRATION, DeviceClass.BOOT_INFORMATION}) {
            protocols.add(Table.MAD_CLASS, new DeviceClass(device), device);
        }
        MadClass withOui = new VendorClass();
        MadClass plain = ManagementPlugin::dissectPlainVendor;
        for (int vendor = Mad.FIRST_VENDOR_CLASS; vendor <= Mad.LAST_OUI_CLASS; vendor++) {
            if (Mad.isVendorClass(vendor)) {
                protocols.add(Table.MAD_CLASS, vendor < Mad.FIRST_OUI_CLASS ? plain : withOui, vendor);
            }
        }
    }

    /** The vendor classes from 0x09 to 0x0F have no header of their own. */
    private static void dissectPlainVendor(Packet packet, int at, int end) {
        packet.rename("Vendor");
        Attributes.COMMON.dissect(packet, at, at + Mad.LAYOUT.size(), end, 0);
    }

    @Override
    public List<Layout> layouts() {
        List<Layout> layouts = new ArrayList<>(Attributes.commonLayouts());
        layouts.addAll(SmpClass.layouts());
        layouts.addAll(List.of(Rmpp.LAYOUT, Reassembly.LAYOUT));
        layouts.addAll(SaClass.layouts());
        layouts.addAll(PerfClass.layouts());
        layouts.addAll(CcClass.layouts());
        layouts.add(Baseboard.LAYOUT);
        layouts.addAll(Baseboard.ATTRIBUTES.layouts());
        layouts.addAll(Devices.ATTRIBUTES.layouts());
        layouts.add(Vendor.LAYOUT);
        return layouts;
    }
}
