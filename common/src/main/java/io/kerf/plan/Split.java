package io.kerf.plan;

import java.io.Serializable;
import java.util.List;

/** One task's work, and the hosts that hold most of its bytes. */
public record Split(List<Slice> slices, List<String> hosts) implements Serializable {
    public long size() {
        return slices.stream().mapToLong(Slice::size).sum();
    }
}
