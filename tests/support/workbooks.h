#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tests/support/writers.h"

namespace ty::testing {

/// Returns an .xlsx file. Each sheet is a name and the XML of its rows. A cell of style 1 shows a date, one of style 2
/// a date and a time, and one of style 3 a number followed by "days". `strings` is the XML of the shared ones.
inline std::string workbook(const std::vector<std::pair<std::string, std::string>>& sheets,
                            const std::string& strings = {}, const std::string& properties = {}) {
  Records members = {
      {"xl/styles.xml",
       R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd hh:mm"/>)"
       R"(<numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>)"
       R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>)"},
      {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"}};
  std::string listed, links;
  for (const auto& [name, rows] : sheets) {
    const std::string id = "s" + std::to_string(members.size());
    listed.append("<sheet name='").append(name).append("' r:id='").append(id).append("'/>");
    links.append("<Relationship Id='").append(id).append("' Target='worksheets/").append(id).append(".xml'/>");
    members["xl/worksheets/" + id + ".xml"] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
  }
  members["xl/workbook.xml"] = "<workbook>" + properties + "<sheets>" + listed + "</sheets></workbook>";
  members["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return zip(members, false);
}

inline std::string number_cell(const std::string& number, int style = 0) {
  return "<c s='" + std::to_string(style) + "'><v>" + number + "</v></c>";
}

inline std::string text_cell(const std::string& text) {
  return "<c t='inlineStr'><is><t><![CDATA[" + text + "]]></t></is></c>";
}

inline std::string sheet_row(const std::string& cells) { return "<row>" + cells + "</row>"; }

}  // namespace ty::testing
