package ecma

import (
	"regexp"
	"testing"
)

func TestPatternsMeanWhatTheyDoInECMA262(t *testing.T) {
	for _, c := range []struct{ pattern, takes, refuses string }{
		{`^\s$`, "\u00a0", "a"},
		{`^\s+$`, "\v\ufeff\u2003", "\u200b"},
		{`^\S$`, "😀", "\u3000"},
		{`^[\s-x]+$`, "\u00a0-x", "a"},
		{`^[+-\s]+$`, "+- ", ","},
		{`^[^\S\n]$`, "\u00a0", "\n"},
		{`^[\w-.]+$`, "a-.", "é"},
		{`^\d$`, "7", "٧"},
		{`^.$`, "é", "\r"},
		{`^.$`, "\t", "\u2028"},
		{`^[.]\.$`, "..", "a."},
		{`^a$`, "a", "a\n"},
		{`^a[^]b$`, "a\nb", "ab"},
		{`^a[]?$`, "a", "a]"},
		{`^[^]]+$`, "ab", "a]"},
		{`^\u00e9\u{1F600}$`, "é😀", "u00e9"},
		{`^\uD83D\uDE00$`, "😀", "a"},
		{`^[\u0020-\uFFFF]+$`, "a😀", "\n"},
		{`^\cJ[\b]\0$`, "\n\b\x00", "cJ"},
		{`^(?<$year>\d{4})$`, "2020", "20"},
		{`^\p{Script=Greek}\p{L}$`, "αa", "aa"},
		{`^\/\é$`, "/é", "é"},
		{`/^a$/`, "a", "/a/"},
		{`/^a.$/gis`, "A\n", "B\n"},
		{`/[a-z]+/`, "a", "1"},
		{`/a\/`, "/a/", "a"},
		{`^/a/$`, "/a/", "a"},
		{`(?is)\A[[:alpha:]].\Z`, "A\n", "1a"},
	} {
		translated, err := Translate(c.pattern)
		if err != nil {
			t.Errorf("%s: %v", c.pattern, err)
		} else if re := regexp.MustCompile(translated); !re.MatchString(c.takes) || re.MatchString(c.refuses) {
			t.Errorf("%s became %s, which must take %q and refuse %q", c.pattern, translated, c.takes, c.refuses)
		}
	}
}

func TestWhatGoCannotExpressIsAnError(t *testing.T) {
	for _, pattern := range []string{`^(?!a)`, `/(?<=a)b/`, `(a)\1`, `(?<x>a)\k<x>`, `[\uD800-\uDBFF]`, `a{1001}`, `\h`, `a\`, `[a`} {
		if translated, err := Translate(pattern); err == nil {
			t.Errorf("%s became %s", pattern, translated)
		}
	}
}
