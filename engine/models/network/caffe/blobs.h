#pragma once

// Arrays in Caffe's binary files.

#include <span>
#include <vector>

#include "engine/export/output.h"
#include "engine/models/network/caffe/binary.pb.h"
#include "engine/models/network/net.h"

namespace ty::network {

/// False if the file is not such a message. Throws InputError if it cannot be read at all, or OutOfMemory.
bool parse_binary(const fs::path& file, google::protobuf::MessageLite& message);
void write_binary(const fs::path& file, const google::protobuf::MessageLite& message);
/// Adds the file to others, which the caller commits.
void write_binary(OutputFiles& files, const fs::path& file, const google::protobuf::MessageLite& message);

Shape shape_of(const caffe::StoredBlob& blob);
/// Whether it has that shape, and as many values. Old files pad every shape to four axes, at the front.
bool blob_fits(const caffe::StoredBlob& blob, const Shape& shape);
std::vector<float> values_of(const caffe::StoredBlob& blob);
void fill_blob(caffe::StoredBlob& blob, const Shape& shape, std::span<const float> values);

}  // namespace ty::network
