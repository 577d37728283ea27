#include "engine/family/estimate.h"

#include <cmath>

#include "tests/support/testing.h"

namespace ty::testing {

class EstimateTest : public QObject {
  Q_OBJECT

 private slots:
  // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
  void a_share_has_wilsons_interval() {
    PairedMeans means;
    for (int row = 0; row < 263; ++row) means.add(row, row < 81 ? 1 : 0, 0);
    const Estimate share = means.as_share();
    QVERIFY(std::abs(share.low - 0.2553) < 3e-4 && std::abs(share.high - 0.3662) < 3e-4);
  }

  void repeats_within_a_group_add_no_certainty() {
    PairedMeans once, often;
    for (int group = 0; group < 20; ++group) {
      once.add(group, group % 5, 3);
      for (int repeat = 0; repeat < 50; ++repeat) often.add(group, group % 5, 3);
    }
    QCOMPARE(often.as_root_mean().high, once.as_root_mean().high);
    QCOMPARE(often.as_root_mean().lead, once.as_root_mean().lead);
    // The mean is 2 against the baseline's 3, and the values have a variance of 40 / 19.
    QCOMPARE(once.as_loss().lead, std::log(1.5) / (std::sqrt(2.0 / 19) / 2));
  }

  // Hanley and McNeil (1982) give a standard error of 0.032 for an area of 0.893 with 51 and 58 cases.
  void an_auc_has_hanley_and_mcneils_interval() {
    const Estimate auc = estimate_auc(0.893, 51, 58);
    QVERIFY(std::abs((auc.high - auc.low) / (2 * 1.96) - 0.032) < 1e-3);
  }
};

TY_TEST(EstimateTest)

}  // namespace ty::testing

#include "estimate_test.moc"
