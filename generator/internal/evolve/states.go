package evolve

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// State is what the next release would make of one state file.
type State struct {
	File    string   `json:"file"`
	Objects []Object `json:"objects"`
	// Note says what limits the result.
	Note string `json:"note,omitempty"`
}

// Object is one stored instance of a resource. Its texts hold no secret.
type Object struct {
	Address string `json:"address"`
	Type    string `json:"type"`
	// Requests are the lookups and then the read. There are none if the API has no read.
	Requests []Request `json:"requests"`
	// Lost holds the reasons why the provider would not find the object.
	Lost     []Loss   `json:"lost"`
	Warnings []string `json:"warnings"`
	// IsUnchecked means that the resource cannot be generated, so its requests are not known. A warning says so.
	IsUnchecked bool `json:"-"`
}

// Request is a call of a refresh. A value that a lookup gives is written as <path>.
type Request struct {
	// Call is the method, the path and the query.
	Call string `json:"call"`
	// LooksUp lists the attributes that a lookup gives.
	LooksUp []string `json:"looks_up,omitempty"`
	// With holds the attributes that go in the headers, the cookies or the body.
	With map[string]string `json:"with,omitempty"`
	// Match holds the values that pick an element of a list.
	Match map[string]string `json:"match,omitempty"`
}

// Loss is a reason why an object would be lost.
type Loss struct {
	Message string `json:"message"`
	Fix     string `json:"fix"`
}

func (o Object) isLost() bool { return len(o.Lost) > 0 }

func (s State) losesObjects() bool { return slices.ContainsFunc(s.Objects, Object.isLost) }

func (s State) summary() string {
	lost, warned, noun := 0, 0, "objects"
	for _, o := range s.Objects {
		lost, warned = lost+min(len(o.Lost), 1), warned+min(len(o.Warnings), 1)
	}
	if len(s.Objects) == 1 {
		noun = "object"
	}
	return strings.TrimSpace(fmt.Sprintf("%s: %d %s, %d lost, %d with warnings. %s", s.File, len(s.Objects), noun, lost, warned, s.Note))
}

// sections has the lost objects last, where a terminal still shows them after a long list.
func (s State) sections() []section {
	kept := section{title: "Objects in", file: s.File, note: "A refresh would send these requests."}
	lost := section{title: "Lost from", file: s.File, note: "The next release would not find these objects."}
	for _, o := range s.Objects {
		g := group{kind: Resource, name: o.Address, lines: o.lines()}
		if o.isLost() {
			lost.groups = append(lost.groups, g)
		} else {
			kept.groups = append(kept.groups, g)
		}
	}
	return []section{kept, lost}
}

func (o Object) lines() (lines []line) {
	for _, request := range o.Requests {
		lines = append(lines, line{message: request.text()})
	}
	if len(o.Requests) == 0 && !o.isLost() && !o.IsUnchecked {
		lines = append(lines, line{message: "no request, since the resource has no read"})
	}
	for _, warning := range o.Warnings {
		lines = append(lines, line{message: "warning: " + warning})
	}
	for _, loss := range o.Lost {
		lines = append(lines, line{message: "lost: " + loss.Message}, line{message: "fix: " + loss.Fix})
	}
	return lines
}

func (r Request) text() string {
	text := r.Call + spellValues(" with ", r.With) + spellValues(", the element with ", r.Match)
	if len(r.LooksUp) > 0 {
		text += ", to look up " + strings.Join(r.LooksUp, " and ")
	}
	return text
}

func spellValues(prefix string, values map[string]string) (text string) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		text, prefix = text+prefix+name+" = "+strconv.Quote(values[name]), " and "
	}
	return text
}
