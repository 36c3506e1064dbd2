package org.ibscope.cli.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import org.ibscope.analysis.audit.Audit;
import org.ibscope.analysis.audit.CaptureSummary;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.core.Words;

/** An audit as one page, under a policy that lets it fetch nothing and run nothing. */
public final class HtmlReport {
    private final Exhibits exhibits;

    /** Has an audit that has not yet run gather what the charts need. */
    public HtmlReport(Audit audit) {
        exhibits = new Exhibits(audit);
    }

    /** Takes that audit's report. The page is plain ASCII. */
    public String render(Report report) {
        List<CaptureSummary> captures = report.captures();
        Markup page = new Markup().literal("<!DOCTYPE html>\n").open("html", "lang", "en");
        head(
                "RDMA audit of "
                        + (captures.size() == 1 ? captures.getFirst().file() : Words.count(captures.size(), "capture")),
                page);
        new Sections(report, exhibits, page.open("body")).write();
        return page.close().close() + "\n";
    }

    private static void head(String title, Markup page) {
        String style = stylesheet();
        page.open("head")
                .empty("meta", "charset", "utf-8")
                .empty(
                        "meta",
                        "http-equiv",
                        "Content-Security-Policy",
                        "content",
                        "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'sha256-" + sha256(style)
                                + "'")
                .empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1")
                .element("title", title)
                .open("style")
                .literal(style)
                .close()
                .close();
    }

    /** A browser hashes it with plain line ends, whichever the source was saved with. */
    private static String stylesheet() {
        try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
