package org.ibscope.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.ibscope.bench.Recipe.Framing;
import org.jspecify.annotations.Nullable;

/** Prints the tables of docs/performance.md. Run it through {@code bench/run}. */
public final class Bench {
    private static final int ROUNDS = 5;
    private static final int MILLION = 1_000_000;
    private static final int SAMPLE_FRAMES = 512;
    private static final String AUDIT = "./ibscope audit \"$1\"";
    private static final String FILL_PAGE_CACHE = "find \"$1\" -type f -exec cat {} +";
    private static final String EXPERT = "-q -z expert";
    private static final String NAKS = "-Y infiniband.aeth.syndrome==0x60";
    private static final String FIELDS =
            "-T fields -e frame.number -e ip.src -e ip.dsfield.dscp -e infiniband.bth.opcode -e infiniband.bth.destqp -e infiniband.bth.psn";

    /** {@code tshark} is null unless the job is raced. */
    private record Job(
            String name,
            Supplier<Path> input,
            Series ours,
            @Nullable Series tshark) {
        void run() throws IOException {
            Path path = input.get();
            Timing.of(FILL_PAGE_CACHE, path);
            ours.run(path);
            if (tshark != null) {
                tshark.run(path);
            }
        }

        String row() {
            String row = "| " + name + " |" + ours.cells();
            return tshark == null
                    ? row
                    : row
                            + tshark.cells()
                            + String.format(Locale.ROOT, " %.1f |", tshark.medianSeconds() / ours.medianSeconds());
        }
    }

    private final Inputs inputs;
    private final List<Job> jobs = new ArrayList<>();

    private Bench(Inputs inputs) {
        this.inputs = inputs;
        Recipe cut = Recipe.of(4 * MILLION, 128);
        Recipe whole = Recipe.of(MILLION, Recipe.WHOLE);
        Supplier<Path> mads = () -> inputs.repeated(Path.of("samples/qos-sl-dropped.pcap"), 230_000 / SAMPLE_FRAMES);
        // spotless:off
        race("audit",         made(cut),                            "audit",  EXPERT);
        race("audit-payload", made(whole),                          "audit",  EXPERT);
        race("summary",       made(cut),                            "",       "");
        race("filter",        made(cut),                            NAKS,     NAKS);
        race("fields",        made(Recipe.of(2 * MILLION, 128)),    FIELDS,   FIELDS);
        race("tree",          made(Recipe.of(MILLION, 128)),        "-V",     "-V");
        race("json",          made(Recipe.of(MILLION, 128)),        "--json", "-T json");
        race("json-mads",     mads,                                 "--json", "-T json");
        race("start",         made(Recipe.of(200, Recipe.WHOLE).connections(4)), "", "");

        time("pcapng",       () -> inputs.converted(cut, "ng", "editcap -F pcapng \"$1\" -"), AUDIT);
        time("gzip",         () -> inputs.converted(cut, ".gz", "gzip -c \"$1\""),            AUDIT);
        time("zstd",         () -> inputs.converted(cut, ".zst", "zstd -qc \"$1\""),          AUDIT);
        time("pipe",         made(cut),                               "cat \"$1\" | ./ibscope audit -");
        time("infiniband",   made(whole.over(Framing.INFINIBAND)),    AUDIT);
        time("ipv6",         made(cut.over(Framing.IPV6)),            AUDIT);
        time("vxlan",        made(cut.over(Framing.VXLAN)),           AUDIT);
        time("erspan",       made(cut.over(Framing.ERSPAN)),          AUDIT);
        time("connections",  made(cut.connections(100_000)),          AUDIT);
        time("million",      made(Recipe.of(8 * MILLION, 128).connections(MILLION)), AUDIT);
        time("loss",         made(cut.loss(0.3)),                     AUDIT);
        time("cm-storm",     made(whole.messages(0)),                 AUDIT);
        time("flows",        made(cut),                               "./ibscope flows \"$1\"");
        time("fabric",       mads,                                    "./ibscope fabric \"$1\"");
        time("write",        made(cut),                               "./ibscope -w \"$1.out\" \"$1\" && rm \"$1.out\"");
        time("html",         made(cut),                               "./ibscope audit --html \"$1.html\" \"$1\"");
        time("folder",       () -> inputs.many(Recipe.of(4000, 128).connections(4), 1000), AUDIT);
        time("library",      made(cut),                               "java -cp cli/target/ibscope.jar:bench/target/classes " + LibraryJob.class.getName() + " \"$1\"");
        time("audit-10m",    made(Recipe.of(10 * MILLION, 128)),     AUDIT);
        time("audit-tenfold", made(Recipe.of(40 * MILLION, 128)),     AUDIT);
        // spotless:on
    }

    private Supplier<Path> made(Recipe recipe) {
        return () -> inputs.generated(recipe);
    }

    private void race(String name, Supplier<Path> input, String ours, String tshark) {
        jobs.add(new Job(
                name, input, new Series("./ibscope " + ours + " \"$1\""), new Series("tshark -n -r \"$1\" " + tshark)));
    }

    private void time(String name, Supplier<Path> input, String command) {
        jobs.add(new Job(name, input, new Series(command), null));
    }

    /** Takes the folder for the inputs, then the names of the jobs to run, or none for all. */
    public static void main(String[] args) throws IOException {
        List<String> chosen = List.of(args).subList(1, args.length);
        List<Job> jobs = new Bench(new Inputs(Path.of(args[0]))).jobs;
        jobs.removeIf(job -> !chosen.isEmpty() && !chosen.contains(job.name()));
        // A shared machine's speed drifts from minute to minute. Rounds spread that over all jobs alike.
        for (int round = 1; round <= ROUNDS; round++) {
            System.err.println("Round " + round + " of " + ROUNDS);
            for (Job job : jobs) {
                job.run();
            }
        }
        System.out.println("| Job | ibscope | MiB | tshark | MiB | Times faster |\n|---|--:|--:|--:|--:|--:|");
        jobs.forEach(job -> System.out.println(job.row()));
    }
}
