package io.kerf.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;

/** Gathers small pieces into tasks: those of one host first, then those of one rack, then the rest in order. */
final class Combiner {
    private final List<Piece> pieces;
    private final boolean[] taken;
    private final Quota quota;
    private final List<List<Piece>> tasks = new ArrayList<>();

    private Combiner(List<Piece> pieces, long target) {
        this.pieces = pieces;
        taken = new boolean[pieces.size()];
        quota = new Quota(pieces.stream().mapToLong(Piece::weight).sum(), target);
    }

    static List<List<Piece>> combine(List<Piece> pieces, long target) {
        Combiner combiner = new Combiner(pieces, target);
        combiner.gather(piece -> piece.hosts().stream().map(Host::name).toList(), false);
        combiner.gather(piece -> piece.hosts().stream().map(Host::rack).toList(), false);
        combiner.gather(piece -> List.of(""), true);
        return combiner.tasks;
    }

    /** Places take turns, so that the first does not claim every piece of which it has a replica. */
    private void gather(Function<Piece, List<String>> placesOf, boolean last) {
        Map<String, Queue<Integer>> places = new LinkedHashMap<>();
        for (int i = 0; i < taken.length; i++) {
            if (!taken[i]) {
                Integer index = i;
                placesOf.apply(pieces.get(i))
                        .forEach(place -> places.computeIfAbsent(place, unused -> new ArrayDeque<>())
                                .add(index));
            }
        }
        Queue<Queue<Integer>> turns = new ArrayDeque<>(places.values());
        while (!turns.isEmpty()) {
            Queue<Integer> place = turns.remove();
            fill(place, last);
            if (!place.isEmpty()) {
                turns.add(place);
            }
        }
    }

    /** Makes one task of a place's pieces. If they come to under half of one, they are left for a wider place. */
    private void fill(Queue<Integer> place, boolean last) {
        List<Integer> chosen = new ArrayList<>();
        long weight = 0;
        for (; !place.isEmpty(); place.remove()) {
            Integer index = place.element();
            if (!taken[index]) {
                if (!quota.takes(weight, pieces.get(index).weight())) {
                    break;
                }
                taken[index] = true;
                chosen.add(index);
                weight += pieces.get(index).weight();
            }
        }
        if (!last && place.isEmpty() && weight < quota.goal() / 2) {
            chosen.forEach(index -> taken[index] = false);
        } else if (!chosen.isEmpty()) {
            tasks.add(chosen.stream().map(pieces::get).toList());
            quota.spend(weight);
        }
    }
}
