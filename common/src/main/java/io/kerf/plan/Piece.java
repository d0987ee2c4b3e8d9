package io.kerf.plan;

import io.kerf.plan.ListedFile.Block;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A slice that is being packed.
 *
 * @param rank the place of its file in the listing
 * @param weight its bytes, plus the cost of opening it
 */
record Piece(int rank, Slice slice, long weight, List<Host> hosts) {
    private static final int MOST_HOSTS = 3;

    /** A slice, at the hosts that hold most of it. */
    static Piece of(int rank, ListedFile listed, Slice slice, long openCost) {
        List<Block> blocks = listed.blocks();
        long weight = Math.max(1, slice.size() + openCost);
        if (blocks.size() <= 1) {
            return new Piece(
                    rank,
                    slice,
                    weight,
                    blocks.isEmpty() ? List.of() : blocks.get(0).hosts());
        }
        Map<Host, Long> bytes = new HashMap<>();
        for (int i = blockAt(blocks, slice.start());
                i < blocks.size() && blocks.get(i).start() < slice.end();
                i++) {
            Block block = blocks.get(i);
            long overlap = Math.min(block.end(), slice.end()) - Math.max(block.start(), slice.start());
            block.hosts().forEach(host -> bytes.merge(host, overlap, Long::sum));
        }
        return new Piece(rank, slice, weight, best(bytes));
    }

    static Split join(List<Piece> pieces) {
        Map<Host, Long> bytes = new HashMap<>();
        pieces.forEach(piece -> piece.hosts.forEach(host -> bytes.merge(host, piece.weight, Long::sum)));
        return new Split(
                pieces.stream().map(Piece::slice).toList(),
                best(bytes).stream().map(Host::name).distinct().toList());
    }

    /** Schedulers take all of a split's hosts for equal, so one that has under half of the best one's share is left out. */
    private static List<Host> best(Map<Host, Long> bytes) {
        long most = bytes.values().stream().mapToLong(Long::longValue).max().orElse(0);
        return bytes.entrySet().stream()
                .filter(share -> share.getValue() * 2 >= most)
                .sorted(Map.Entry.<Host, Long>comparingByValue()
                        .reversed()
                        .thenComparing(share -> share.getKey().name()))
                .limit(MOST_HOSTS)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static int blockAt(List<Block> blocks, long offset) {
        int low = 0;
        int high = blocks.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (blocks.get(middle).end() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
