package io.kerf.sequence;

import io.airlift.compress.lz4.Lz4Codec;
import io.airlift.compress.snappy.SnappyCodec;
import io.airlift.compress.zstd.ZstdCodec;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.serializer.WritableSerialization;

/**
 * The settings of Hadoop's reader, which asks them for each class that a file names. They answer from a fixed list, with
 * codecs that need no native library.
 */
final class KnownClasses extends Configuration {
    KnownClasses() {
        super(false);
        set("io.serializations", WritableSerialization.class.getName());
        set("io.compression.codec.bzip2.library", "java-builtin");
    }

    @Override
    public Class<?> getClassByName(String name) {
        return standIn(name);
    }

    static Class<?> standIn(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "WritableSerialization" -> WritableSerialization.class;
            case "DefaultCodec", "DeflateCodec" -> DefaultCodec.class;
            case "GzipCodec" -> GzipCodec.class;
            case "BZip2Codec" -> BZip2Codec.class;
            case "SnappyCodec" -> SnappyCodec.class;
            case "Lz4Codec" -> Lz4Codec.class;
            case "ZStandardCodec", "ZstdCodec" -> ZstdCodec.class;
            default -> Cell.class;
        };
    }
}
