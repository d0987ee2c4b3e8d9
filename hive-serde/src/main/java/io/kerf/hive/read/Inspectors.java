package io.kerf.hive.read;

import io.kerf.hive.table.Declaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Describes {@link Cells} to Hive. */
public final class Inspectors {
    private Inspectors() {}

    /** DESCRIBE takes the columns' comments from the inspector. They come with NUL between them. */
    public static ObjectInspector ofRow(Declaration declaration, String comments, Configuration conf) {
        List<ObjectInspector> fields = new ArrayList<>();
        for (TypeInfo type : declaration.typeInfos()) {
            fields.add(TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
                    type.getTypeName().startsWith("timestamp with")
                            ? Hive4Cells.localTimeZone(Declaration.sessionZone(conf))
                            : type));
        }
        List<String> described = new ArrayList<>(List.of(comments.split("\0")));
        described.addAll(Collections.nCopies(fields.size(), ""));
        return ObjectInspectorFactory.getStandardStructObjectInspector(
                declaration.names(), fields, List.copyOf(described.subList(0, fields.size())));
    }
}
