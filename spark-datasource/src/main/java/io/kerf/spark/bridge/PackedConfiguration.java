package io.kerf.spark.bridge;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's settings on their way to a task. Hadoop's own form gzips the origin of each of a thousand properties, which
 * takes longer than a small query. These bytes travel with the stage, so they need no broadcast either.
 */
public final class PackedConfiguration implements Serializable {
    private static final long serialVersionUID = 1L;

    private final byte[] bytes;
    private transient @Nullable Configuration unpacked;

    public PackedConfiguration(Configuration conf) {
        try (DataOutputBuffer out = new DataOutputBuffer(1 << 16)) {
            for (Map.Entry<String, String> property : conf) {
                Text.writeString(out, property.getKey());
                Text.writeString(out, property.getValue());
            }
            bytes = Arrays.copyOf(out.getData(), out.getLength());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Configuration get() {
        if (unpacked == null) {
            Configuration conf = new Configuration(false);
            try (DataInputBuffer in = new DataInputBuffer()) {
                in.reset(bytes, bytes.length);
                while (in.getPosition() < bytes.length) {
                    conf.set(Text.readString(in), Text.readString(in));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            unpacked = conf;
        }
        return unpacked;
    }
}
