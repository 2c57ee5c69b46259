package config

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/generator/internal/fault"
)

// Load reads and parses a configuration file.
func Load(file string) (*Config, error) {
	data, err := fault.ReadText(file)
	if err != nil {
		return nil, err
	}
	return Parse(file, data)
}

// Parse checks a configuration and fills in its defaults. The error joins all
// that is wrong, in the order of the file.
func Parse(file string, data []byte) (*Config, error) {
	root, err := parseYAML(file, data)
	if err != nil {
		return nil, err
	}
	if err := checkVersion(root); err != nil {
		return nil, err
	}
	var config Config
	var d decoder
	d.decode(root, "the file", reflect.ValueOf(&config).Elem())
	config.fillDefaults()
	// A value that failed to decode is zero, and would be reported again as missing.
	if len(d.problems) == 0 {
		d.checkConfig(&config)
	}
	if err := d.err(); err != nil {
		return nil, err
	}
	return &config, nil
}

// Decode strictly reads a YAML file of another tool into target, a pointer to a
// struct that is tagged like Config.
func Decode(file string, data []byte, target any) error {
	root, err := parseYAML(file, data)
	if err != nil {
		return err
	}
	var d decoder
	d.decode(root, "the file", reflect.ValueOf(target).Elem())
	return d.err()
}

func parseYAML(file string, data []byte) (Pos, error) {
	pos := Pos{Position: fault.Position{File: file}}
	var document, another yaml.Node
	stream := yaml.NewDecoder(bytes.NewReader(data))
	if err := stream.Decode(&document); errors.Is(err, io.EOF) {
		return pos, pos.Errorf("the file is empty").WithFix("providergen init writes one to start from")
	} else if err != nil {
		return pos, syntaxError(pos, err)
	}
	for {
		switch err := stream.Decode(&another); {
		case errors.Is(err, io.EOF):
			pos.node = document.Content[0]
			pos.Line = pos.node.Line
			return pos, nil
		case err != nil:
			return pos, syntaxError(pos, err)
		case !isNull(another.Content[0]):
			pos.Line = another.Line
			return pos, pos.Errorf("a second YAML document starts here").WithFix("remove the --- line and merge the two")
		}
	}
}

var syntaxLine = regexp.MustCompile(`^line (\d+): `)

func syntaxError(pos Pos, err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if found := syntaxLine.FindStringSubmatch(message); found != nil {
		pos.Line, _ = strconv.Atoi(found[1]) // the pattern admits only digits
		message = message[len(found[0]):]
	}
	fix := "check the indentation nearby, put a plain space after each key's colon, and quote text that holds a colon or starts with * or {"
	switch {
	case strings.Contains(message, "expected ',' or"):
		fix = `close each { and [, and inside them quote text that holds braces: {call: "GET /things/{id}"}`
	case strings.Contains(message, "cannot start any token"), strings.Contains(message, "tab character"):
		fix = "indent with spaces, not tabs, and quote text that starts with @, ` or %"
	}
	return pos.Errorf("not valid YAML: %s", message).WithFix("%s", fix)
}

// checkVersion comes before all else, since a newer file's keys are not mistakes.
func checkVersion(root Pos) error {
	key, node := lookup(root.node, "version")
	if key == nil || node.Value == strconv.Itoa(Version) {
		return nil
	}
	unknown := root.At("version").Errorf("this providergen reads version %d of the file, not %q", Version, node.Value)
	if version, err := strconv.Atoi(node.Value); err == nil && version > Version {
		return unknown.WithFix("upgrade providergen")
	}
	return unknown.WithFix("write version: %d", Version)
}

// report gathers problems, so that one run shows them all.
type report struct{ problems []*fault.Error }

func (r *report) add(problem *fault.Error) { r.problems = append(r.problems, problem) }

func (r *report) err() error {
	slices.SortFunc(r.problems, func(a, b *fault.Error) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	var all []error
	// An anchor's mistake is met once for each alias.
	for _, problem := range slices.CompactFunc(r.problems, func(a, b *fault.Error) bool { return *a == *b }) {
		all = append(all, problem)
	}
	return errors.Join(all...)
}
