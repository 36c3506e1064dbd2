package org.ibscope.cli.command;

import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ibscope.analysis.audit.Audit;
import org.ibscope.analysis.audit.CaptureSummary;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.files.CaptureFiles;
import org.ibscope.capture.FrameSource;
import org.ibscope.cli.report.AuditJson;
import org.ibscope.cli.report.AuditText;
import org.ibscope.cli.term.Console;
import org.ibscope.cli.term.Progress;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.pipeline.Workshop;

/** {@code ibscope audit}: says what is wrong. */
final class AuditCommand implements Command {
    private final Input input;
    private final Options.Option json;
    private final HtmlOption html;
    private final PolicyOptions policy;
    private final Options.Option ignore;
    private final Options.Option failOn;

    AuditCommand(Options options) {
        input = new Input(options, true);
        json = options.flag("--json", "Write the report as one JSON document.");
        html = new HtmlOption(options);
        policy = new PolicyOptions(options);
        ignore = options.option("--ignore", "RULE", "Leave out a rule, or a family such as 'qos.*'.");
        failOn = options.option(
                "--fail-on", "SEVERITY", "Exit with 1 if a finding is a note, warning or error, or worse.");
    }

    @Override
    public int run(Console console) throws IOException {
        Toolkit toolkit = input.toolkit();
        Severity threshold = failOn.choice(Severity.values(), Severity.ERROR);
        Workshop workshop = new Workshop(toolkit.protocols());
        Audit audit = new Audit(toolkit, () -> input.pipeline(workshop, toolkit, console))
                .policy(policy.policy(toolkit))
                .ignore(ignoredRules(toolkit)::contains);
        html.prepare(audit);
        input.select(audit, toolkit);
        Report report = read(audit, console);
        for (Report.Unreadable file : report.unreadable()) {
            console.tell(Input.label(file.file()) + ": " + file.problem());
        }
        if (report.captures().isEmpty()) {
            if (report.unreadable().isEmpty()) {
                console.tell("there is no capture in " + Words.list(input.names()));
            }
            return FAILED;
        }
        boolean isWritten = html.write(report, console);
        if (json.isSet()) {
            AuditJson.write(report, console.out());
        } else {
            console.print(AuditText.render(report, console.style()));
        }
        int status = failOn.isSet() && report.reaches(threshold) ? FINDINGS : DONE;
        for (CaptureSummary capture : report.captures()) {
            if (capture.problem() != null) {
                console.tell(capture.parts().getLast().file() + ": " + capture.problem());
                status = FAILED;
            }
        }
        return isWritten && report.unreadable().isEmpty() ? status : FAILED;
    }

    @SuppressWarnings("try") // The bar needs only to be closed.
    private Report read(Audit audit, Console console) throws IOException {
        List<String> names = input.names();
        String first = names.getFirst();
        if (names.size() == 1 && (input.isLive() || !new File(first).isDirectory())) {
            try (FrameSource source = input.open(first, console);
                    Progress bar = input.progress(source, console)) {
                return audit.run(Input.label(first), source);
            }
        }
        CaptureFiles files = CaptureFiles.find(names);
        try (Progress bar = Progress.start(console, files::bytesRead, files.bytes())) {
            return audit.run(files, name -> input.source(name, console));
        }
    }

    private Set<String> ignoredRules(Toolkit toolkit) {
        Set<String> ids = new HashSet<>();
        for (String patterns : ignore.values()) {
            for (String pattern : patterns.split(",", -1)) {
                RulesCommand.matching(pattern.strip(), toolkit).forEach(rule -> ids.add(rule.id()));
            }
        }
        return ids;
    }
}
