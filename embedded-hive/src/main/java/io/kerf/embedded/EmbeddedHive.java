package io.kerf.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.thrift.ThriftFormatter;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.tez.common.TezClassLoader;
import org.jspecify.annotations.Nullable;

/** One Hive session, with an in-memory metastore and local Tez. It belongs to the thread that started it. */
public final class EmbeddedHive implements AutoCloseable {
    private final SessionState session;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    private EmbeddedHive(HiveConf conf) throws IOException {
        session = new SessionState(conf);
        session.out = new SessionStream(printed, true, UTF_8.name());
        session.err = new SessionStream(OutputStream.nullOutputStream());
        session.info = session.err;
        session.setIsHiveServerQuery(true);
        SessionState.start(session);
    }

    /** Starts Hive, which keeps its warehouse and temporary files under {@code scratch}. */
    public static EmbeddedHive start(Path scratch) throws IOException {
        System.setProperty(
                "derby.stream.error.file", scratch.resolve("derby.log").toString());
        Map<String, String> settings = HiveSettings.under(scratch);
        // Hive and its metastore also make configurations of their own, which only system properties reach.
        settings.forEach(System::setProperty);
        HiveConf conf = new HiveConf();
        settings.forEach(conf::set);
        conf.set("fs.file.impl", ListingFileSystem.class.getName());
        conf.set("hive.session.id", UUID.randomUUID().toString());
        conf.set("hive.resultset.use.unique.column.names", "false");
        // Rows as objects, as HiveServer2 takes them, and not as lines of text.
        conf.set(SerDeUtils.LIST_SINK_OUTPUT_FORMATTER, ThriftFormatter.class.getName());
        conf.setInt(SerDeUtils.LIST_SINK_OUTPUT_PROTOCOL, TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10.getValue());
        System.setOut(new WithoutTezProgress(System.out));
        System.setErr(new WithoutTezProgress(System.err));
        return new EmbeddedHive(conf);
    }

    /** Runs one statement, and returns all its rows. */
    public List<List<@Nullable Object>> query(String sql) throws SQLException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        run(sql, _ -> {}, rows::add);
        return rows;
    }

    /**
     * Runs one statement or command, given without a semicolon.
     *
     * @param columns gets the names of the result's columns first, if there is a result
     * @param rows gets each row. A value is a Boolean, a Number, a byte[] or a String; arrays and structs are JSON
     */
    @SuppressWarnings("try") // Hive declares that closing may throw anything.
    public void run(String sql, Consumer<List<String>> columns, Consumer<List<@Nullable Object>> rows)
            throws SQLException {
        String statement = sql.strip();
        String[] words = statement.split("\\s+");
        try (CommandProcessor processor = CommandProcessorFactory.get(words, session.getConf())) {
            if (processor instanceof IDriver driver) {
                driver.run(statement);
                if (driver.getFetchTask() != null || words[0].equalsIgnoreCase("EXPLAIN")) {
                    fetch(driver, columns, rows);
                }
            } else {
                printed.reset();
                processor.run(statement.substring(words[0].length()).strip());
                shareJarsWithTez();
                if (printed.size() > 0) {
                    columns.accept(List.of("result"));
                    printed.toString(UTF_8).lines().forEach(line -> rows.accept(List.of(line)));
                }
            }
        } catch (CommandProcessorException e) {
            throw new SQLException(e.getMessage(), e.getSqlState(), e);
        } catch (Exception e) {
            throw new SQLException(e.getMessage(), e);
        }
    }

    private static void fetch(IDriver driver, Consumer<List<String>> columns, Consumer<List<@Nullable Object>> rows)
            throws IOException {
        List<FieldSchema> fields = requireNonNull(driver.getSchema().getFieldSchemas());
        columns.accept(fields.stream().map(FieldSchema::getName).toList());
        List<Object> fetched = new ArrayList<>();
        while (driver.getResults(fetched)) {
            for (Object row : fetched) {
                @Nullable Object[] values = row instanceof Object[] array ? array : new Object[] {row};
                Arrays.setAll(values, i -> plain(values[i], fields.get(i)));
                rows.accept(Arrays.asList(values));
            }
            fetched.clear();
        }
    }

    private static @Nullable Object plain(@Nullable Object value, FieldSchema field) {
        return switch (value) {
            case null -> null;
            case Number _, Boolean _, byte[] _ -> value;
            case HiveDecimal decimal ->
                decimal.bigDecimalValue()
                        .setScale(((DecimalTypeInfo) TypeInfoUtils.getTypeInfoFromTypeString(field.getType())).scale());
            default -> value.toString();
        };
    }

    /** Local Tez tasks load classes through one loader for the whole JVM, which ADD JAR does not reach. */
    private void shareJarsWithTez() throws IOException {
        for (String jar : session.list_resource(SessionState.ResourceType.JAR, null)) {
            String file = new org.apache.hadoop.fs.Path(jar).toUri().getPath();
            TezClassLoader.getInstance().addURL(Path.of(file).toUri().toURL());
        }
    }

    @Override
    public void close() throws IOException {
        session.close();
    }
}
