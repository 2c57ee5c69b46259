package sample

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
)

// texts makes up strings for p's format, or else for what its name suggests.
func (m Maker) texts(p place) []string {
	var texts []string
	rule := p.rule()
	for _, format := range []string{p.Format, p.name[strings.LastIndex(p.name, "_")+1:]} {
		for n := 1; n <= rounds+p.spare; n++ {
			if text := formatted(format, m.word(n), n); text != "" {
				texts = append(texts, text)
			}
		}
	}
	for n := 1; n <= rounds+p.spare; n++ {
		texts = append(texts, fit(m.word(n), rule.MinLength, rule.MaxLength))
	}
	for n := 1; n <= rounds+p.spare; n++ {
		texts = append(texts, strings.ToUpper(fit(m.word(n), rule.MinLength, rule.MaxLength)))
	}
	return texts
}

func (m Maker) word(n int) string {
	word := cmp.Or(m.Unique, "example")
	if n > 1 {
		word += "v" + strconv.Itoa(n)
	}
	return word
}

// fit pads or shortens a word to a length in range. It keeps the end, which is
// where two made-up words differ.
func fit(word string, least, most int) string {
	if most > 0 && len(word) > most {
		return word[len(word)-most:]
	}
	// A run of x would look like a mask.
	missing := max(0, least-len(word))
	return word + strings.Repeat("abc", missing)[:missing]
}

var noon = time.Date(2035, time.January, 1, 12, 0, 0, 0, time.UTC)

// formatted returns the nth string of a format, or "" for one it does not know.
// Hosts and addresses are those reserved for documentation.
func formatted(format, word string, n int) string {
	switch convention.SampleFormat(format) {
	case "date-time":
		return noon.AddDate(0, 0, n-1).Format(time.RFC3339)
	case "date":
		return noon.AddDate(0, 0, n-1).Format(time.DateOnly)
	case "time":
		return noon.Add(time.Duration(n) * time.Minute).Format("15:04:05Z")
	case "duration":
		return fmt.Sprintf("PT%dH", n)
	case "email":
		return word + "@example.com"
	case "uri":
		return "https://example.com/" + word
	case "hostname":
		return word + ".example.com"
	case "ipv4":
		return fmt.Sprintf("192.0.2.%d", (n-1)%254+1)
	case "ipv6":
		return fmt.Sprintf("2001:db8::%x", n)
	case "cidr":
		return fmt.Sprintf("192.0.2.%d/28", n%16*16)
	case "uuid":
		return fmt.Sprintf("%08x-0000-4000-8000-000000000000", crc32.ChecksumIEEE([]byte(word)))
	case "byte":
		return base64.StdEncoding.EncodeToString([]byte(word))
	case "int32", "int64", "decimal":
		return strconv.Itoa(n)
	case "color":
		return fmt.Sprintf("%06x", 0xaa00+n)
	}
	return ""
}

// TextsFor returns strings in the formats that an API's error names, as in "must be a valid URL". They hold word where they can.
func TextsFor(words []string, word string) (texts []string) {
	for _, format := range words {
		if format == "duration" {
			texts = append(texts, "1h", "2h")
		}
		for n := 1; n <= 2 && format != "uuid" && format != "byte"; n++ {
			if text := formatted(format, word, n); text != "" && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}
