import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.serialization.AbstractDeserializationSchema;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.core.fs.Path;
import org.apache.flink.formats.avro.typeutils.GenericRecordAvroTypeInfo;
import org.apache.flink.formats.parquet.ParquetWriterFactory;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.BasePathBucketAssigner;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.apache.parquet.avro.AvroParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/**
 * {@code FlinkSink BOOTSTRAP SCHEMAS OUT PASSES} copies {@code netloom.steps} into Parquet, exactly once, with a folder
 * for each kind of event under {@code OUT/<pass>}. {@code SCHEMAS} has a line for each kind: its id, a space, and its
 * schema. It prints the process's CPU seconds for each pass.
 *
 * <p>Everything is in one operator chain with object reuse, so Flink copies and serialises nothing. The cluster is
 * started once, outside the passes.
 */
public final class FlinkSink {
    private record Kind(int id, String schema, OutputTag<GenericRecord> tag) implements java.io.Serializable {}

    public static void main(String[] args) throws Exception {
        List<Kind> kinds = new ArrayList<>();
        for (String line : Files.readAllLines(new File(args[1]).toPath())) {
            String[] words = line.split(" ", 2);
            Schema schema = new Schema.Parser().parse(words[1]);
            var tag = new OutputTag<>(schema.getName(), new GenericRecordAvroTypeInfo(schema));
            kinds.add(new Kind(Integer.parseInt(words[0]), words[1], tag));
        }
        Configuration settings = Configuration.fromMap(Map.of(
                "parallelism.default", "1",
                "pipeline.object-reuse", "true",
                "execution.checkpointing.mode", "EXACTLY_ONCE",
                "execution.checkpointing.interval", "60 s",
                "execution.checkpointing.dir",
                        new File(args[2], "checkpoints").toURI().toString(),
                "restart-strategy.type", "none",
                "jobmanager.bind-host", "127.0.0.1",
                "rest.address", "127.0.0.1",
                "rest.bind-address", "127.0.0.1",
                "rest.bind-port", "0"));
        var layout = new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setCommonBindAddress("127.0.0.1")
                .setNumSlotsPerTaskManager(1);
        List<Double> seconds = new ArrayList<>();
        try (MiniCluster cluster = new MiniCluster(layout.build())) {
            cluster.start();
            for (int pass = 0; pass < Integer.parseInt(args[3]); pass++) {
                var job = job(settings, args[0], kinds, new File(args[2], "" + pass))
                        .getStreamGraph()
                        .getJobGraph();
                double before = cpuSeconds();
                cluster.executeJobBlocking(job);
                seconds.add(cpuSeconds() - before);
            }
        }
        System.out.println(seconds);
        System.exit(0);
    }

    private static StreamExecutionEnvironment job(
            Configuration settings, String bootstrap, List<Kind> kinds, File out) {
        KafkaSource<byte[]> source = KafkaSource.<byte[]>builder()
                .setBootstrapServers(bootstrap)
                .setTopics("netloom.steps")
                .setStartingOffsets(OffsetsInitializer.earliest())
                .setBounded(OffsetsInitializer.latest())
                .setProperty("check.crcs", "false")
                .setProperty("receive.buffer.bytes", "1048576")
                .setValueOnlyDeserializer(new AbstractDeserializationSchema<byte[]>() {
                    @Override
                    public byte[] deserialize(byte[] value) {
                        return value;
                    }
                })
                .build();
        var environment = new StreamExecutionEnvironment(settings);
        var decoded = environment
                .fromSource(source, WatermarkStrategy.noWatermarks(), "steps")
                .process(new Decode(kinds));
        for (Kind kind : kinds) {
            decoded.getSideOutput(kind.tag())
                    .sinkTo(FileSink.forBulkFormat(
                                    new Path(new File(out, kind.tag().getId()).toURI()), parquet(kind.schema()))
                            .withBucketAssigner(new BasePathBucketAssigner<>())
                            .build());
        }
        return environment;
    }

    /** As Flink's own AvroParquetWriters does, but with netloom's codec and level. */
    private static ParquetWriterFactory<GenericRecord> parquet(String schema) {
        return new ParquetWriterFactory<>(file -> AvroParquetWriter.<GenericRecord>builder(file)
                .withSchema(new Schema.Parser().parse(schema))
                .withDataModel(GenericData.get())
                .withCompressionCodec(CompressionCodecName.ZSTD)
                .config("parquet.compression.codec.zstd.level", "1")
                .withSizeStatisticsEnabled(false)
                .withPageWriteChecksumEnabled(false)
                .build());
    }

    /** Reads Apicurio's wire format with Avro's fast reader, into a record that is reused. */
    private static final class Decode extends ProcessFunction<byte[], Long> {
        private record Reader(
                GenericDatumReader<GenericRecord> avro, GenericRecord reused, OutputTag<GenericRecord> tag) {}

        private final List<Kind> kinds;
        private transient Map<Integer, Reader> readers;
        private transient BinaryDecoder decoder;

        Decode(List<Kind> kinds) {
            this.kinds = kinds;
        }

        @Override
        public void open(OpenContext context) {
            readers = new HashMap<>();
            GenericData data = new GenericData().setFastReaderEnabled(true);
            for (Kind kind : kinds) {
                Schema schema = new Schema.Parser().parse(kind.schema());
                var avro = new GenericDatumReader<GenericRecord>(schema, schema, data);
                readers.put(kind.id(), new Reader(avro, new GenericData.Record(schema), kind.tag()));
            }
        }

        @Override
        public void processElement(byte[] value, Context context, Collector<Long> unused) throws IOException {
            Reader reader = readers.get(ByteBuffer.wrap(value).getInt(1));
            decoder = DecoderFactory.get().binaryDecoder(value, 5, value.length - 5, decoder);
            context.output(reader.tag(), reader.avro().read(reader.reused(), decoder));
        }
    }

    private static double cpuSeconds() {
        return ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .map(Duration::toNanos)
                        .orElseThrow()
                / 1e9;
    }
}
