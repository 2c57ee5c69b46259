package registry

import "testing"

func TestInline(t *testing.T) {
	for text, want := range map[string]string{
		"One\n\n# two\r\n\tthree":    "One # two three",
		"# Title":                    `\# Title`,
		"-> not a callout":           `\-\> not a callout`,
		"<script>alert(1)</script>":  `\<script\>alert(1)\</script\>`,
		"Use `<name>` or ```a\nb```": "Use `<name>` or `a b`",
		"``` opens a block":          "\\`\\`\\` opens a block",
		`\` + "`<b>`":                `\\` + "`<b>`",
		"`a``<b>` `<i>`":             "`a` `<b>` `<i>`",
		"`a``` <b>":                  "`a` \\`\\` \\<b\\>",
		"See [the `x` guide](https://example.com/).": "See [the `x` guide](https://example.com/).",
		"![pixel](https://example.com/p.png)":        "[pixel](https://example.com/p.png)",
		"!![pixel](https://example.com/p.png)":       "[pixel](https://example.com/p.png)",
		"[actions](#tag/actions)":                    "actions",
		"[x](javascript:alert(1))":                   `\[x\](javascript:alert(1))`,
		"${x} 日本語":                                   "${x} 日本語",
	} {
		if got := inline(text); got != want {
			t.Errorf("inline(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCode(t *testing.T) {
	for text, want := range map[string]string{"a": "`a`", "a`b": "`` a`b ``", "a\n# b": "`a # b`", "": "`  `"} {
		if got := code(text); got != want {
			t.Errorf("code(%q) = %q, want %q", text, got, want)
		}
	}
}
