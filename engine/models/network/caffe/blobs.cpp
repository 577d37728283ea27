#include "engine/models/network/caffe/blobs.h"

#include <fcntl.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <climits>

#include "engine/core/memory_claim.h"
#include "engine/data/guarded_read.h"
#include "engine/data/text/byte_stream.h"
#include "engine/models/network/caffe/build_net.h"
#include "engine/models/network/net.h"

namespace ty::network {
namespace {

/// Hands a file to the parser in blocks, each once there is room for what it may become.
class BlockReader : public google::protobuf::io::CopyingInputStream {
 public:
  explicit BlockReader(const fs::path& file) : file_(file), opened_(file, O_RDONLY | O_NONBLOCK) {}

  int Read(void* buffer, int size) override {
    // Two bytes can stand for an empty layer.
    constexpr double kMostGrowth = 128;
    try {
      require_memory(kMostGrowth * size);
      const size_t got = read_at(opened_, file_, offset_, {static_cast<char*>(buffer), static_cast<size_t>(size)});
      offset_ += got;
      return static_cast<int>(got);
    } catch (const Error&) {
      failure = std::current_exception();
      return -1;
    }
  }

  std::exception_ptr failure;

 private:
  const fs::path& file_;
  Descriptor opened_;
  size_t offset_ = 0;
};

std::vector<float> parse_mean_file(const fs::path& file, const SampleShape& shape) {
  caffe::StoredBlob blob;
  if (!parse_binary(file, blob) || (blob.data().empty() && blob.double_data().empty())) {
    throw InputError({file}, TY_TEXT("This is not a Caffe mean file (.binaryproto), or it is cut short."));
  }
  if (!blob_fits(blob, {1, shape.channels, shape.height, shape.width}) && !blob_fits(blob, axes_of(shape))) {
    throw InputError({file}, TY_TEXT("This mean is {0}, and the samples are {1}. Use the mean of this data."),
                     describe_shape(shape_of(blob)), describe_shape(axes_of(shape)));
  }
  const std::vector<float> planes = values_of(blob);
  const size_t pixels = planes.size() / shape.channels;
  std::vector<float> mean(planes.size());
  for (size_t at = 0; at < planes.size(); ++at) mean[at % pixels * shape.channels + at / pixels] = planes[at];
  return mean;
}

}  // namespace

bool parse_binary(const fs::path& file, google::protobuf::MessageLite& message) {
  const size_t size = readable_file_size(file);
  if (size > INT_MAX)
    throw InputError({file}, TY_TEXT("This format holds at most 2 GiB, which the net exceeds. Use .safetensors."));
  // The values are held twice: while their array grows, and when they are taken out of the message.
  require_memory(2.0 * size);
  BlockReader blocks(file);
  google::protobuf::io::CopyingInputStreamAdaptor stream(&blocks);
  const bool parsed = size > 0 && message.ParseFromZeroCopyStream(&stream);
  if (blocks.failure) std::rethrow_exception(blocks.failure);
  return parsed;
}

void write_binary(OutputFiles& files, const fs::path& file, const google::protobuf::MessageLite& message) {
  if (message.ByteSizeLong() > INT_MAX) {
    throw InputError({file}, TY_TEXT("This format holds at most 2 GiB, which the net exceeds. Use .safetensors."));
  }
  files.add(file).append(message.SerializeAsString());
}

void write_binary(const fs::path& file, const google::protobuf::MessageLite& message) {
  OutputFiles files;
  write_binary(files, file, message);
  files.commit();
}

Shape shape_of(const caffe::StoredBlob& blob) {
  if (blob.has_num()) return {blob.num(), blob.channels(), blob.height(), blob.width()};
  return {blob.shape().dim().begin(), blob.shape().dim().end()};
}

bool blob_fits(const caffe::StoredBlob& blob, const Shape& shape) {
  Shape wanted = shape;
  if (blob.has_num()) wanted.insert(wanted.begin(), 4 - shape.size(), 1);
  return shape_of(blob) == wanted && std::max(blob.data_size(), blob.double_data_size()) == count_of(shape);
}

std::vector<float> values_of(const caffe::StoredBlob& blob) {
  require_memory(static_cast<double>(std::max(blob.data_size(), blob.double_data_size())) * sizeof(float));
  if (blob.double_data_size() > blob.data_size()) return {blob.double_data().begin(), blob.double_data().end()};
  return {blob.data().begin(), blob.data().end()};
}

void fill_blob(caffe::StoredBlob& blob, const Shape& shape, std::span<const float> values) {
  blob.mutable_shape()->mutable_dim()->Add(shape.begin(), shape.end());
  blob.mutable_data()->Add(values.begin(), values.end());
}

std::vector<float> read_mean_file(const fs::path& file, const SampleShape& shape) {
  return data::guarded_read(file, {file}, [&] { return parse_mean_file(file, shape); });
}

}  // namespace ty::network
