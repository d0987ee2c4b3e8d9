package io.kerf.plan;

import static io.kerf.plan.Quota.ceilDiv;

import io.kerf.KerfException;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.plan.ListedFile.Block;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Cuts large files and combines small ones into splits of even weight. */
public final class Packer {
    /** A plan of more splits than this is refused if they are tiny. */
    public static final int MANY_SPLITS = 100_000;

    private static final long TINY_SPLIT = 64 << 10;
    /** What opening a file costs, as the bytes that could be read in that time. */
    private static final long OPEN_COST = 32 << 10;
    /** A task for less than this costs more to start than it saves, so idle cores are no reason to cut finer. */
    private static final long SMALLEST_CUT = 1 << 20;

    private final Options options;
    private final Cuts cuts;
    private final long bytes;
    private final long openCost;
    private final long target;
    private final long cutSize;
    private final List<List<Piece>> tasks = new ArrayList<>();

    private Packer(List<ListedFile> files, Options options, Sizing sizing, Cuts cuts) {
        this.options = options;
        this.cuts = cuts;
        bytes = totalBytes(files);
        // Scaled down with the size, so that a small size still means bytes and not files.
        openCost = Math.min(OPEN_COST, sizing.maxSize() / 4096);
        long weight = Math.max(1, bytes + openCost * files.size());
        long waves = ceilDiv(ceilDiv(weight, sizing.maxSize()), sizing.cores());
        // With many waves, an uneven last one matters less than keeping blocks whole.
        target = waves > 4 ? sizing.maxSize() : Math.max(sizing.minSize(), ceilDiv(weight, waves * sizing.cores()));
        cutSize = Math.max(target, Math.min(SMALLEST_CUT, sizing.maxSize()));
    }

    /** Splits that hold every byte of every file once, in the order of their first files. One may span folders. */
    public static List<Split> pack(List<ListedFile> files, Options options, Sizing engine, Cuts cuts) {
        Sizing sizing = options.find(Vocabulary.SPLIT_SIZE)
                .map(size -> new Sizing(size, size, 1))
                .orElse(engine);
        return new Packer(files, options, sizing, cuts).pack(files);
    }

    /** Splits of so many whole files each. */
    public static List<Split> byCount(List<ListedFile> files, int count, Options options) {
        checkCount(ceilDiv(files.size(), count), totalBytes(files), options);
        List<Split> splits = new ArrayList<>();
        for (long first = 0; first < files.size(); first += count) {
            splits.add(Piece.join(files.subList((int) first, (int) Math.min(files.size(), first + count)).stream()
                    .map(listed -> Piece.of(0, listed, Slice.whole(listed.file()), OPEN_COST))
                    .toList()));
        }
        return splits;
    }

    /** Refuses a plan that would drown the scheduler. Callers that make many slices call it as they go. */
    public static void checkCount(long splits, long bytes, Options options) {
        if (splits > MANY_SPLITS && bytes / splits < TINY_SPLIT) {
            String remedy = options.has(Vocabulary.RECORDS_PER_SPLIT)
                    ? "Raise recordsPerSplit."
                    : "The unit of splitSize, and of the engine's own setting, is bytes: for megabytes, write"
                            + " splitSize=128m.";
            throw new KerfException(String.format(
                    Locale.ROOT, "Cannot plan over %,d splits that average under 64 KiB. %s", MANY_SPLITS, remedy));
        }
    }

    public static long totalBytes(List<ListedFile> files) {
        return files.stream().mapToLong(listed -> listed.file().length()).sum();
    }

    private List<Split> pack(List<ListedFile> files) {
        boolean byRecords = options.has(Vocabulary.RECORDS_PER_SPLIT);
        List<Piece> small = new ArrayList<>();
        int rank = 0;
        for (ListedFile listed : files) {
            if (!byRecords && !Quota.overflows(listed.file().length(), cutSize)) {
                small.add(Piece.of(rank, listed, Slice.whole(listed.file()), openCost));
            } else if (cuts.splittable(listed.file())) {
                cut(rank, listed);
            } else {
                add(rank, listed, Slice.whole(listed.file()));
            }
            rank++;
        }
        tasks.addAll(Combiner.combine(small, target));
        checkCount(tasks.size(), bytes, options);
        return tasks.stream()
                .sorted(Comparator.comparingInt(task -> task.get(0).rank()))
                .map(Piece::join)
                .toList();
    }

    /** Without exact slices: runs of whole blocks, or even parts of a block that is too large. */
    private void cut(int rank, ListedFile listed) {
        SourceFile file = listed.file();
        List<Slice> exact = cuts.exactSlices(file, cutSize);
        if (!exact.isEmpty()) {
            exact.forEach(slice -> add(rank, listed, slice));
            return;
        }
        List<Block> blocks =
                listed.blocks().isEmpty() ? List.of(new Block(0, file.length(), List.of())) : listed.blocks();
        Quota quota = new Quota(file.length(), cutSize);
        long start = 0;
        for (Block block : blocks) {
            if (!quota.takes(block.start() - start, block.end() - block.start())) {
                cutEvenly(rank, listed, start, block.start());
                quota.spend(block.start() - start);
                start = block.start();
            }
        }
        cutEvenly(rank, listed, start, file.length());
    }

    private void cutEvenly(int rank, ListedFile listed, long start, long end) {
        long parts = Quota.overflows(end - start, cutSize) ? ceilDiv(end - start, cutSize) : 1;
        // Before they are made: a size of 1 would ask for billions.
        checkCount(tasks.size() + parts, cutSize < TINY_SPLIT ? 0 : bytes, options);
        for (long at = start; parts > 0; parts--) {
            long next = at + ceilDiv(end - at, parts);
            add(rank, listed, new Slice(listed.file(), at, next));
            at = next;
        }
    }

    private void add(int rank, ListedFile listed, Slice slice) {
        tasks.add(List.of(Piece.of(rank, listed, slice, openCost)));
    }
}
