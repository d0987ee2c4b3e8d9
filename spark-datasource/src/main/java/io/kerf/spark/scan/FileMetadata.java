package io.kerf.spark.scan;

import io.kerf.plan.Slice;
import java.net.URI;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.connector.catalog.MetadataColumn;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/** The hidden column {@code _metadata}, and {@code input_file_name()}, spelt as Spark's own file sources spell them. */
final class FileMetadata implements MetadataColumn {
    static final StructType FIELDS = new StructType()
            .add("file_path", DataTypes.StringType, false)
            .add("file_name", DataTypes.StringType, false)
            .add("file_size", DataTypes.LongType, false)
            .add("file_block_start", DataTypes.LongType, false)
            .add("file_block_length", DataTypes.LongType, false)
            .add("file_modification_time", DataTypes.TimestampType, false);

    static InternalRow of(Slice slice) {
        String path = new Path(slice.file().path()).toUri().toString();
        return new GenericInternalRow(new Object[] {
            UTF8String.fromString(path),
            UTF8String.fromString(path.substring(path.lastIndexOf('/') + 1)),
            slice.file().length(),
            slice.start(),
            slice.size(),
            slice.file().modificationTime() * 1000
        });
    }

    static String inputFileName(Slice slice) {
        URI uri = new Path(slice.file().path()).toUri();
        return uri.getRawAuthority() == null ? uri.getScheme() + "://" + uri.getRawPath() : uri.toString();
    }

    @Override
    public String name() {
        return "_metadata";
    }

    @Override
    public DataType dataType() {
        return FIELDS;
    }

    @Override
    public boolean isNullable() {
        return false;
    }
}
