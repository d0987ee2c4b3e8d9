package io.kerf.hive.read;

import io.kerf.hive.table.Declaration;
import io.kerf.hive.table.Packed;
import io.kerf.plan.Slice;
import io.kerf.plan.Split;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.FetchOperator;

/**
 * A fetch task reads in the server, one partition after another. It tells an input format nothing of a partition's own
 * properties. But it starts that partition's SerDe, with the same job, after it takes the splits and before it opens
 * them. So the SerDe leaves its declaration in the job, and the files are not listed until the reader opens.
 */
public final class Fetch {
    private static final String DECLARATION = "kerf-hive.declaration";

    private Fetch() {}

    public static boolean isFetch(Configuration job) {
        return job.getRaw(FetchOperator.FETCH_OPERATOR_DIRECTORY_LIST) != null;
    }

    public static void announce(Declaration declaration, Configuration job) {
        job.set(DECLARATION, Base64.getEncoder().encodeToString(Packed.pack(declaration)));
    }

    /** What the last Kerf SerDe to start with this job declared. */
    public static Optional<Declaration> announced(Configuration job) throws IOException {
        String packed = job.getRaw(DECLARATION);
        return packed == null
                ? Optional.empty()
                : Optional.of(Packed.unpack(Base64.getDecoder().decode(packed), Declaration.class));
    }

    /** One thread reads everything, so no file is cut. */
    public static Work work(Declaration declaration, String location, Configuration job) {
        List<Slice> slices = declaration.list(List.of(location), job).stream()
                .map(listed -> Slice.whole(listed.file()))
                .toList();
        return new Work(declaration, declaration.define(job), new Split(slices, List.of()));
    }
}
