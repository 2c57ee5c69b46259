package sample

import (
	"regexp/syntax"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/ecma"
)

// readable lists the characters to take from a class, the best first.
const readable = "abcdefghijklmnopqrstuvwxyz123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ0-_./:"

// matches makes up strings of several lengths for a rule's pattern. Where the
// pattern leaves a choice of characters, unique decides, so that objects get
// different names.
func matches(rule api.Rule, unique string, each int) []string {
	translated, _ := ecma.Translate(rule.Pattern) // a rule has no pattern that fails
	pattern, err := syntax.Parse(translated, syntax.Perl)
	if rule.Pattern == "" || err != nil {
		return nil
	}
	var texts []string
	for _, repeats := range []int{max(rule.MinLength, 3), 1, rule.MinLength / 2, 0} {
		for n := range each {
			s := patternWriter{repeats: repeats, n: n, seed: unique}
			s.write(pattern)
			if s.Len() > 0 {
				texts = append(texts, s.String())
			}
		}
	}
	return texts
}

// patternWriter writes the nth string of a pattern.
type patternWriter struct {
	strings.Builder
	repeats int
	n       int
	seed    string
}

// maxLength stops nested repeats from growing without end.
const maxLength = 4096

func (s *patternWriter) write(re *syntax.Regexp) {
	switch re.Op {
	case syntax.OpLiteral:
		s.WriteString(string(re.Rune))
	case syntax.OpCharClass:
		s.pick(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		s.pick([]rune{'a', 'z'})
	case syntax.OpAlternate:
		s.write(re.Sub[s.n%len(re.Sub)])
	case syntax.OpStar:
		s.repeat(re, s.repeats)
	case syntax.OpPlus:
		s.repeat(re, max(s.repeats, 1))
	case syntax.OpQuest:
		s.repeat(re, min(s.repeats, 1))
	case syntax.OpRepeat:
		count := max(s.repeats, re.Min)
		if re.Max >= 0 {
			count = min(count, re.Max)
		}
		s.repeat(re, count)
	default:
		s.repeat(re, 1)
	}
}

func (s *patternWriter) repeat(re *syntax.Regexp, count int) {
	for ; count > 0 && s.Len() < maxLength; count-- {
		for _, sub := range re.Sub {
			s.write(sub)
		}
	}
}

// pick writes one character of a class, which is pairs of first and last.
func (s *patternWriter) pick(class []rune) {
	var choices []rune
	for _, r := range readable {
		for i := 0; i < len(class); i += 2 {
			if class[i] <= r && r <= class[i+1] {
				choices = append(choices, r)
			}
		}
	}
	if len(choices) == 0 {
		choices = class
	}
	choice := s.n
	if s.seed != "" {
		choice += int(s.seed[len(s.seed)-1-s.Len()%len(s.seed)])
	}
	if len(choices) > 0 {
		s.WriteRune(choices[choice%min(len(choices), 26)])
	}
}
