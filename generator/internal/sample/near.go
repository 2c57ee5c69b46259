package sample

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"math/big"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// near returns values that are close to one the author wrote, the best first. An API
// has rules that its spec does not state, and a small edit is likely to keep to them.
func (m Maker) near(p place, text string) []string {
	document, err := value.Parse([]byte(text))
	switch {
	case p.isClosed():
		return nil
	case err == nil && (p.Traits.JSON || !document.IsScalar()):
		return m.allowed(p, nearDocuments(document))
	case p.Kind != model.String:
		return nearNumbers(text)
	case p.Format == "byte":
		data, _ := base64.StdEncoding.DecodeString(text)
		return []string{base64.StdEncoding.EncodeToString(append(data, '\n'))}
	case plainWord.MatchString(text):
		// It may be one of an enum that the spec does not list, as the spec's own example would be.
		return append(p.documented(false), nearTexts(text)...)
	}
	return nearTexts(text)
}

// nearNumbers keeps a power of two one, and a round number round.
func nearNumbers(text string) (texts []string) {
	n, ok := new(big.Rat).SetString(text)
	if !ok {
		return nil
	}
	digits, _ := n.FloatPrec()
	steps := []*big.Rat{new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digits)), nil))}
	if whole := n.Num().Int64(); n.IsInt() && n.Num().IsInt64() && whole > 0 {
		if whole >= 64 && whole&(whole-1) == 0 {
			texts = append(texts, strconv.FormatUint(uint64(whole)*2, 10), strconv.FormatInt(whole/2, 10))
		}
		for _, unit := range []int64{10, 60, 3600, 86400} {
			if whole%unit == 0 && whole > unit {
				steps = slices.Insert(steps, 0, big.NewRat(unit, 1))
			}
		}
	}
	for _, step := range steps {
		for i := range int64(rounds) {
			for _, direction := range []int64{1, -1} {
				// Zero often means "none", and a negative number is often refused.
				if next := new(big.Rat).Add(n, new(big.Rat).Mul(step, big.NewRat((i+1)*direction, 1))); next.Sign() > 0 || n.Sign() < 0 {
					texts = append(texts, next.FloatString(digits))
				}
			}
		}
	}
	return texts
}

var (
	plainWord = regexp.MustCompile(`^[A-Za-z][\w-]*$`)
	word      = regexp.MustCompile(`[A-Za-z][A-Za-z0-9]*`)
	digitRun  = regexp.MustCompile(`\d+`)
	quoted    = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`)
	// measure matches a text that is about its numbers: 30s, 10Gi, PT1H, v1.2.3, 0 4 * * *.
	measure = regexp.MustCompile(`^(PT?|v|#)?[\d*][\d\s*/,.:?-]*([A-Za-z%]{1,7}[\d.]*)*$`)
	// keyMaterial matches what no edit leaves valid.
	keyMaterial = regexp.MustCompile(`-----BEGIN |^(ssh|ecdsa)-\S+ AAAA`)
)

// timeLayouts are the spellings of a point in time.
var timeLayouts = []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, time.DateOnly}

// nearTexts edits a text in a way that keeps its shape.
func nearTexts(text string) (texts []string) {
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, text); err == nil {
			for days := 1; days <= rounds; days++ {
				texts = append(texts, t.AddDate(0, 0, days).Format(layout), t.AddDate(0, 0, -days).Format(layout))
			}
			return texts
		}
	}
	if next, ok := nextAddress(text); ok {
		after, _ := nextAddress(next)
		return []string{next, after}
	}
	if numbers := digitRun.FindAllStringIndex(text, -1); len(numbers) > 0 && (measure.MatchString(text) || uuid.MatchString(text)) {
		return withNearNumber(text, numbers[len(numbers)-1])
	}
	for n := 2; n < 2+rounds; n++ {
		texts = append(texts, withSuffix(text, "v"+strconv.Itoa(n)))
	}
	// A length or a pattern may allow no more characters.
	if last, size := utf8.DecodeLastRuneInString(text); size > 0 {
		texts = append(texts, text[:len(text)-size]+string(last+1), text[:len(text)-size]+string(last-1))
	}
	return texts
}

func withNearNumber(text string, span []int) (texts []string) {
	old := text[span[0]:span[1]]
	for _, number := range nearNumbers(cmp.Or(strings.TrimLeft(old, "0"), "0")) {
		if strings.HasPrefix(old, "0") {
			number = fmt.Sprintf("%0*s", len(old), number)
		}
		texts = append(texts, text[:span[0]]+number+text[span[1]:])
	}
	return texts
}

// withSuffix adds a suffix to the word that is least likely to be syntax: in code the
// first one in quotes, in a host or a mail address the first, and otherwise the last.
func withSuffix(text, suffix string) string {
	if text == strings.ToUpper(text) {
		suffix = strings.ToUpper(suffix)
	}
	end := len(text)
	words := word.FindAllStringIndex(text, -1)
	inQuotes := slices.IndexFunc(words, func(w []int) bool {
		return slices.ContainsFunc(quoted.FindAllStringIndex(text, rounds), func(q []int) bool { return q[0] < w[0] && w[1] < q[1] })
	})
	switch link, err := url.Parse(text); {
	case err == nil && link.Host != "":
		return link.JoinPath(suffix).String()
	case inQuotes >= 0:
		end = words[inQuotes][1]
	case len(words) == 0:
	case strings.ContainsAny(text, ".@") && !strings.ContainsAny(text, " \n"):
		end = words[0][1]
	default:
		end = words[len(words)-1][1]
	}
	return text[:end] + suffix + text[end:]
}

// nextAddress returns the IP address, or the network of the same size, after the one in text.
func nextAddress(text string) (string, bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return cmp.Or(address.Next(), address.Prev()).String(), true
	}
	network, err := netip.ParsePrefix(text)
	if err != nil {
		return "", false
	}
	bits := max(network.Bits(), 1)
	bytes := network.Addr().AsSlice()
	bytes[(bits-1)/8] += 1 << (7 - (bits-1)%8)
	address, _ := netip.AddrFromSlice(bytes)
	return netip.PrefixFrom(address, bits).String(), true
}

// edit is a JSON document with one value changed.
type edit struct {
	document value.Value
	// merit is higher for a value that is less likely to be a keyword or to be masked.
	merit int
}

// nearDocuments returns documents that differ from the given one in one value.
func nearDocuments(document value.Value) (texts []string) {
	all := edits(document, "")
	slices.SortStableFunc(all, func(a, b edit) int { return b.merit - a.merit })
	for _, e := range all[:min(len(all), rounds)] {
		texts = append(texts, e.document.String())
	}
	return texts
}

func edits(v value.Value, key string) (found []edit) {
	for _, name := range v.Keys() {
		for _, e := range edits(v.Field(name), naming.Snake(name)) {
			found = append(found, edit{v.Set([]string{name}, e.document), e.merit})
		}
	}
	for i, item := range v.Items() {
		for _, e := range edits(item, key) {
			found = append(found, edit{value.List(slices.Replace(slices.Clone(v.Items()), i, i+1, e.document)...), e.merit})
		}
	}
	const numberMerit = 1000
	switch text := v.Text(); {
	case v.Kind() == value.KindBool:
		found = []edit{{value.Bool(text != "true"), 1}}
	case v.Kind() == value.KindString && !keyMaterial.MatchString(text):
		found = []edit{{value.String(nearTexts(text)[0]), min(1+len(text), numberMerit-1)}}
	case v.Kind() == value.KindNumber:
		number, _ := value.Number(nearNumbers(text)[0])
		found = []edit{{number, numberMerit}}
	}
	if v.IsScalar() && len(found) > 0 && (convention.IsSecret(key) || convention.DocumentKeywords.Ends(key)) {
		found[0].merit = 0
	}
	return found
}
