"""The comparison's table says what the runs gave."""

import unittest

from figures import fault_of, lead_of, rounded, table_of, with_block


def runs(*rows):
    return [{"train_s": train, "whole_s": whole, "quality": quality, "host_gib": 1} for train, whole, quality in rows]


def result(ours, **peers):
    return {
        "title": "Job",
        "unit": "pairs",
        "quality": {"name": "F1", "tolerance": 0.01},
        "published": "12 s",
        "trial": False,
        "once": [],
        "machine": "2 cores",
        "versions": ["peer 1.0"],
        "runs": {"Trainyard": ours, **peers},
    }


class FiguresTest(unittest.TestCase):
    def test_a_lead_is_over_the_quickest_peer_by_medians(self):
        ours = runs((1, 2, 0.5), (2, 4, 0.5), (90, 99, 0.5))
        lead = lead_of(result(ours, eager=runs((10, 12, 0.5)), compiled=runs((6, 40, 0.5))))
        self.assertEqual(lead.ratios, {"train_s": 3, "whole_s": 3})

    def test_training_may_be_untimed(self):
        whole = result(
            [{"whole_s": 2, "quality": 1, "host_gib": 1}], peer=[{"whole_s": 3, "quality": 1, "host_gib": 1}]
        )
        self.assertEqual(lead_of(whole).ratios, {"whole_s": 1.5})
        self.assertIn("| Trainyard |  | 2.00 (once) |", table_of([whole]))

    def test_one_worse_run_forfeits_the_lead(self):
        peer = runs((9, 9, 0.5))
        self.assertIsNotNone(lead_of(result(runs((1, 1, 0.495)), peer=peer)))
        for quality in (0.48, float("nan")):
            worse = result(runs((1, 1, 0.6), (1, 1, quality)), peer=peer)
            self.assertIsNone(lead_of(worse))
            self.assertIn("below a peer's quality", table_of([worse]))

    def test_a_row_has_the_median_the_spread_and_the_worst_quality(self):
        ours = [run | {"samples": 4e6} for run in runs((1, 2, 0.52), (2, 4, 0.51), (4, 5, 0.53))]
        lines = table_of([result(ours, peer=runs((1234, 1300, 0.5)))]).splitlines()
        self.assertEqual(
            lines[2:],
            [
                "| Job | Trainyard | 2.00 (1.00 to 4.00) | 4.00 (2.00 to 5.00) | 2.00M pairs | F1 .510 | 1.00 "
                "| A | 12 s |",
                "|  | peer | 1,230 (once) | 1,300 (once) |  | F1 .500 | 1.00 |  |  |",
                "",
                "Machine A has 2 cores, with peer 1.0.",
            ],
        )

    def test_each_contest_names_its_machine(self):
        here = result(runs((1, 1, 0.5)))
        there = here | {"machine": "16 cores", "versions": ["peer 2.0"]}
        lines = table_of([here, there, here]).splitlines()
        self.assertEqual([line.split(" | ")[-2] for line in lines[2:5]], ["A", "B", "A"])
        self.assertEqual(lines[-1], "Machine B has 16 cores, with peer 2.0.")

    def test_a_run_without_a_peer_has_no_lead_and_no_blame(self):
        alone = result(runs((1, 1, 0.5)))
        self.assertIsNone(lead_of(alone))
        self.assertNotIn("below", table_of([alone]))

    def test_only_whole_series_are_fit_to_publish(self):
        thrice, twice = runs((1, 1, 0.5)) * 3, runs((1, 1, 0.5)) * 2
        self.assertEqual(fault_of(result(thrice, peer=thrice)), "")
        self.assertEqual(fault_of(result(thrice, peer=twice)), "peer ran fewer than 3 times")
        self.assertEqual(fault_of(result(thrice, peer=twice) | {"once": ["peer"]}), "")
        self.assertIn("trial", fault_of(result(thrice, peer=thrice) | {"trial": True}))

    def test_rounding_keeps_three_figures(self):
        self.assertEqual([rounded(value) for value in (0.03456, 9.996, 99.96)], ["0.0346", "10.0", "100"])

    def test_only_the_marked_block_is_replaced(self):
        page = "a\n<!-- cpu results -->\nold\n<!-- end of cpu results -->\nb\n"
        self.assertEqual(with_block(page, "cpu", "new"), page.replace("old", "new"))
        with self.assertRaises(ValueError):
            with_block(page, "gpu", "new")


if __name__ == "__main__":
    unittest.main()
