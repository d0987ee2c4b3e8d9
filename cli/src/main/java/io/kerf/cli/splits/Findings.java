package io.kerf.cli.splits;

import static io.kerf.cli.print.Text.count;
import static io.kerf.cli.print.Text.size;

import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.plan.Split;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** What would make a plan slow, each with its remedy. */
final class Findings {
    private static final long MIB = 1 << 20;
    /** A task of fewer bytes ends too soon for its size to matter. */
    private static final long WEIGHTY = 8 * MIB;

    private static final int FLOOD = 100;
    private static final long LARGEST_LIKELY_MEGABYTES = 4096;

    private final Plan plan;
    private final long[] sizes;

    private Findings(Plan plan) {
        this.plan = plan;
        this.sizes = plan.sizes();
    }

    static List<String> of(Plan plan) {
        if (plan.splits().isEmpty()) {
            return List.of();
        }
        Findings findings = new Findings(plan);
        return Stream.of(
                        findings.wrongUnit(),
                        findings.smallFiles(),
                        findings.unsplittable(),
                        findings.skew(),
                        findings.tooFew(),
                        findings.tooMany(),
                        findings.poorLocality())
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> wrongUnit() {
        long minSize = plan.conf().getLongBytes(FileInputFormat.SPLIT_MINSIZE, 1);
        boolean ofMax = plan.maxSize() <= LARGEST_LIKELY_MEGABYTES;
        String name = ofMax ? plan.setting() : FileInputFormat.SPLIT_MINSIZE;
        long value = ofMax ? plan.maxSize() : minSize;
        return when(
                ofMax || (minSize > 1 && minSize <= LARGEST_LIKELY_MEGABYTES),
                "Bytes, not megabytes: %s is %s. For %d MiB, set %s=%s.",
                name,
                count(value, "byte"),
                value,
                name,
                spell(name, value * MIB));
    }

    private Optional<String> smallFiles() {
        long small = files().filter(file -> file.length() < MIB).count();
        return when(
                small >= FLOOD && 2 * small > plan.files().size(),
                "A flood of small files: %s under 1 MiB. Kerf combines them, but must still list and open each. Merge"
                        + " them or put them in a .tar or .zip, or read fewer with pathGlobFilter or modifiedAfter."
                        + " Hadoop gives each its own task, whatever split.minsize says.",
                count(small, "file"));
    }

    private Optional<String> unsplittable() {
        long share = Math.min(plan.maxSize(), Math.max(WEIGHTY, plan.bytes() / plan.cores()));
        List<SourceFile> large = files().filter(file -> file.length() > share)
                .filter(file -> plan.table().whyNotSplittable(file.path()).isPresent())
                .sorted(Comparator.comparingLong(SourceFile::length).reversed())
                .toList();
        if (large.isEmpty() || plan.table().options().format() == Format.WHOLEFILE) {
            return Optional.empty();
        }
        SourceFile largest = large.getFirst();
        String reason = plan.table().whyNotSplittable(largest.path()).orElseThrow();
        // If a plain file of this table would split, the compression is to blame.
        boolean compression = plan.table().whyNotSplittable("plain").isEmpty();
        return when(
                true,
                "Cannot split: one task reads all %s of %s%s (%s). No splitSize changes that. %s",
                size(largest.length()),
                new Path(largest.path()).getName(),
                large.size() > 1 ? ", and so for " + count(large.size() - 1, "more large file") : "",
                reason.replaceFirst("\\.$", ""),
                compression
                        ? "Store the data plain, as .bz2, or in several smaller files."
                        : "Deliver the data in several smaller files.");
    }

    private Optional<String> skew() {
        long largest = sizes[sizes.length - 1];
        long median = sizes[(sizes.length - 1) / 2];
        return when(
                largest > Math.min(WEIGHTY, plan.maxSize()) && largest > 3 * median,
                "Skew: the largest split has %s and the median %s, so the job waits for one task. %s",
                size(largest),
                size(median),
                unsplittable().isPresent()
                        ? "Make the large files splittable."
                        : "Set splitSize=" + spell("", Math.max(median, WEIGHTY)) + ".");
    }

    private Optional<String> tooFew() {
        return when(
                sizes.length < plan.cores() && sizes[sizes.length - 1] > WEIGHTY,
                "Too few tasks: %s for %s. %s",
                count(sizes.length, "task"),
                count(plan.cores(), "core"),
                unsplittable().isPresent()
                        ? "Make the large files splittable, or repartition after the read."
                        : "Set splitSize=" + spell("", plan.bytes() / plan.cores()) + ".");
    }

    private Optional<String> tooMany() {
        long average = plan.bytes() / sizes.length;
        boolean byRecords = plan.table().options().has(Vocabulary.RECORDS_PER_SPLIT);
        return when(
                sizes.length > Math.max(FLOOD, 4L * plan.cores()) && average < WEIGHTY,
                "Too many tasks: %s of %s on average, which take longer to start than to run. %s",
                count(sizes.length, "task"),
                size(average),
                byRecords
                        ? "Raise recordsPerSplit."
                        : "Set " + plan.setting() + "=" + spell(plan.setting(), 128 * MIB) + ".");
    }

    private Optional<String> poorLocality() {
        Map<String, ListedFile> byPath = new HashMap<>();
        plan.files().forEach(listed -> byPath.put(listed.file().path(), listed));
        long placed = 0;
        long local = 0;
        long blockSize = 0;
        for (Split split : plan.splits()) {
            for (Slice slice : split.hosts().isEmpty() ? List.<Slice>of() : split.slices()) {
                for (ListedFile.Block block : byPath.getOrDefault(slice.file().path(), new ListedFile(slice.file()))
                        .blocks()) {
                    long bytes =
                            Math.max(0, Math.min(block.end(), slice.end()) - Math.max(block.start(), slice.start()));
                    String host = split.hosts().getFirst();
                    placed += bytes;
                    local += block.hosts().stream().anyMatch(each -> each.name().equals(host)) ? bytes : 0;
                    blockSize = Math.max(blockSize, block.end() - block.start());
                }
            }
        }
        return when(
                3 * local < 2 * placed,
                "Poor locality: %d%% of the bytes lie on their task's best host, and the rest cross the network. Set"
                        + " splitSize=%s, the size of a block, or raise the files' replication.",
                100 * local / Math.max(1, placed),
                spell("", blockSize));
    }

    private Stream<SourceFile> files() {
        return plan.files().stream().map(ListedFile::file);
    }

    /** Hadoop's own classes take no unit. */
    private static String spell(String setting, long bytes) {
        return setting.startsWith("mapreduce.") ? String.valueOf(bytes) : Math.max(1, Math.ceilDiv(bytes, MIB)) + "m";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's, and not on the classpath.
    private static Optional<String> when(boolean found, String format, Object... arguments) {
        return found ? Optional.of(format.formatted(arguments)) : Optional.empty();
    }
}
