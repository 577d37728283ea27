#include "engine/hub/offered_models.h"

namespace ty::hub {

const std::vector<OfferedModel>& offered_models(Modality modality) {
  static const std::vector<OfferedModel> text = {
      {.name = "sentence-transformers/all-MiniLM-L6-v2",
       .commit = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
       .weight_bytes = 90868376,
       .license = "Apache-2.0",
       .summary = TY_TEXT("English. Small, and fast enough to train on a CPU.")},
      {.name = "sentence-transformers/all-mpnet-base-v2",
       .commit = "e8c3b32edf5434bc2275fc9bab85f82640a19130",
       .weight_bytes = 437971872,
       .license = "Apache-2.0",
       .summary = TY_TEXT("English. More accurate, and best trained on a GPU.")},
      {.name = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
       .commit = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
       .weight_bytes = 470641600,
       .license = "Apache-2.0",
       .summary = TY_TEXT("About 50 languages, among them German and Chinese.")},
      {.name = "intfloat/e5-small-v2",
       .commit = "ffb93f3bd4047442299a41ebb6fa998a38507c52",
       .weight_bytes = 133466304,
       .license = "MIT",
       .summary = TY_TEXT("English. Made for searching passages of up to 512 tokens.")}};
  static const std::vector<OfferedModel> pictures = {
      {.name = "facebook/dinov2-small",
       .commit = "ed25f3a31f01632728cabb09d1542f84ab7b0056",
       .weight_bytes = 88249960,
       .license = "Apache-2.0",
       .summary = TY_TEXT("Photographs of any kind. Learns from few pictures.")},
      {.name = "facebook/dinov2-base",
       .commit = "f9e44c814b77203eaa57a6bdbbd535f21ede1415",
       .weight_bytes = 346345912,
       .license = "Apache-2.0",
       .summary = TY_TEXT("Photographs of any kind. More accurate, and best trained on a GPU.")},
      {.name = "timm/resnet18.a1_in1k",
       .commit = "491b427b45c94c7fb0e78b5474cc919aff584bbf",
       .weight_bytes = 46807446,
       .license = "Apache-2.0",
       .summary = TY_TEXT("The smallest and fastest, and less accurate.")},
      {.name = "timm/resnet50.a1_in1k",
       .commit = "767268603ca0cb0bfe326fa87277f19c419566ef",
       .weight_bytes = 102469840,
       .license = "Apache-2.0",
       .summary = TY_TEXT("A convolutional net that nearly every runtime can run.")},
      {.name = "google/vit-base-patch16-224",
       .commit = "3f49326eb077187dfe1c2a2bb15fbd74e6ab91e3",
       .weight_bytes = 346293852,
       .license = "Apache-2.0",
       .summary = TY_TEXT("Trained on ImageNet's classes. For thousands of pictures and a GPU.")}};
  return modality == Modality::text ? text : pictures;
}

const OfferedModel* find_offered_model(std::string_view name) {
  for (const Modality modality : {Modality::text, Modality::pictures}) {
    for (const OfferedModel& model : offered_models(modality)) {
      if (model.name == name || model.name.substr(model.name.find('/') + 1) == name) return &model;
    }
  }
  return nullptr;
}

}  // namespace ty::hub
