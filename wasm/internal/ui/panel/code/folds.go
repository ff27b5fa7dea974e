package code

import (
	"strings"

	"kafka-playground/internal/program"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file draws what is folded below the loop: the differences, and the whole program.

var remarkTexts = [program.RemarkKinds]text.ID{
	program.StandsIn:            "code.stands-in",
	program.RunsOn:              "code.runs-on",
	program.Lacks:               "code.lacks",
	program.Adjusts:             "code.adjusts",
	program.EndsByCount:         "code.ends-by-count",
	program.StoresOnReceipt:     "code.stores-on-receipt",
	program.CommitsOnTimer:      "code.commits-on-timer",
	program.FillsBatches:        "code.fills-batches",
	program.BatchesByPartition:  "code.batches-by-partition",
	program.DoublesPollInterval: "code.doubles-poll-interval",
	program.NeverLeavesWhenSlow: "code.never-leaves",
	program.KafkaJSDefaults:     "code.kafkajs-defaults",
	program.KeylessByTime:       "code.keyless-by-time",
	program.KeylessByBytes:      "code.keyless-by-bytes",
	program.HardBatchLimit:      "code.hard-batch-limit",

	program.SendsOneByOne:            "code.sends-one-by-one",
	program.SurvivesExceptions:       "code.survives-exceptions",
	program.FiveSeconds:              "code.five-seconds",
	program.SharePreview:             "code.share-preview",
	program.NoRecordLimit:            "code.no-record-limit",
	program.AcknowledgesInBackground: "code.acknowledges-in-background",
}

type foldsProps struct {
	text.Lang
	language *program.Language
	program  *program.Program
}

func drawFolds(p foldsProps) *h.Node {
	var whole strings.Builder
	for line := range strings.Lines(p.program.Text) {
		whole.WriteString(text.Clip(strings.TrimSuffix(line, "\n"), text.RowRunes) + "\n")
	}
	return h.El("div.folds", h.Key("folds"), viewDifferences(p),
		h.El("details", h.Key("program"), h.El("summary", h.Text(p.T("code.program", p.language.File))),
			h.El("pre", h.Set("lang", "en"), h.Set("tabindex", "0"), panel.Role("group"), panel.Label(p.language.File),
				h.Text(whole.String()))))
}

func viewDifferences(p foldsProps) *h.Node {
	count := len(p.program.Defaults) + len(p.program.Remarks)
	if count == 0 {
		return nil
	}
	title := p.T("code.differences", p.language.Client, text.Int(count))
	if p.language == program.Java {
		title = p.T("code.differences.java", text.Int(count))
	}
	var remarks h.Parts
	for _, remark := range p.program.Remarks {
		args := make([]string, len(remark.Args))
		for i, arg := range remark.Args {
			args[i] = text.Clip(arg, text.TooltipRunes)
		}
		remarks = append(remarks, h.El("li", h.Text(p.T(remarkTexts[remark.Kind], args...))))
	}
	return h.El("details.differences", h.Key("differences"), h.El("summary", h.Text(title)),
		viewDefaults(p), h.If(remarks != nil, h.El("ul", remarks)))
}

func viewDefaults(p foldsProps) h.Parts {
	if len(p.program.Defaults) == 0 {
		return nil
	}
	cell := func(selector, content string) *h.Node { return h.El(selector, h.Text(content)) }
	var rows h.Parts
	for _, d := range p.program.Defaults {
		setting := h.El("td")
		for _, part := range strings.SplitAfter(d.Setting, ".") {
			setting.Add(cell("span", part)) // a narrow column breaks the name only here
		}
		rows = append(rows, h.El("tr", setting, cell("td", d.Own), cell("td", d.Java)))
	}
	head := h.El("tr", cell("th", p.T("code.default")), cell("th", p.language.Name), cell("th", program.Java.Name))
	return h.Parts{
		h.El("table", h.El("thead", head), h.El("tbody", rows)),
		h.El("p", h.Text(p.T("code.overrides", p.language.Client+" "+p.language.Version))),
	}
}
