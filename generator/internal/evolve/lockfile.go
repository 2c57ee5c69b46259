package evolve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/providergen/providergen/generator/internal/fault"
)

// LockFile is the lock's name. It lies beside providergen.yaml.
const LockFile = "providergen.lock.json"

// lockFormat is the newest format that this generator reads, and the one it writes.
// Format 2 is format 1 with the keys "runtime", "tolerated", "api", "traits" and "hidden". A
// new key inside the last three needs no new format, since any key is accepted there.
const lockFormat = 2

// RecordsBehaviour reports whether the lock's format has room for behaviour. In an
// older lock, a missing operation means "unknown", and must not be reported as new.
func (l *Lock) RecordsBehaviour() bool { return l.Format >= 2 }

// Tolerates reports whether err is about a key that has no effect, and that
// providergen.yaml had before such keys were refused. To fail on one would break a
// provider whose author only upgraded. A lock of format 1 does not list those
// keys, so it tolerates all. A nil lock tolerates none.
func (l *Lock) Tolerates(err error) bool {
	key := fault.IneffectiveKey(err)
	return l != nil && key != "" && (l.Format == 1 || slices.Contains(l.Tolerated, key))
}

// Tolerate records the keys that the warnings are about, so that later runs tolerate them too.
func (l *Lock) Tolerate(warnings []error) {
	for _, warning := range warnings {
		l.Tolerated = append(l.Tolerated, fault.IneffectiveKey(warning))
	}
	l.Tolerated = sorted(l.Tolerated)
}

const restoreLock = "restore it from version control and run generate again; it holds the history that upgrades your users' state"

// ParseLock reads a lock. The file's name is for errors.
func ParseLock(file string, data []byte) (*Lock, error) {
	var head struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, jsonFault(file, data, err).WithFix(restoreLock)
	}
	whole := fault.Position{File: file}
	if head.Format > lockFormat {
		return nil, fault.At(whole, "the lock has format %d, and this providergen reads up to format %d", head.Format, lockFormat).
			WithFix("upgrade providergen")
	}
	if head.Format < 1 {
		return nil, fault.At(whole, "the lock does not give its format").WithFix(restoreLock)
	}
	lock := new(Lock)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(lock); err != nil {
		return nil, jsonFault(file, data, err).WithFix(restoreLock)
	}
	if err := lock.check(); err != nil {
		return nil, fault.At(whole, "the lock is damaged: %v", err).WithFix(restoreLock)
	}
	return lock, nil
}

func jsonFault(file string, data []byte, err error) *fault.Error {
	position := fault.Position{File: file}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		position.Line = 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
	}
	return fault.At(position, "cannot read the file: %s", strings.TrimPrefix(err.Error(), "json: "))
}

// check finds the damage that a bad merge can leave. The comparison relies on every
// attribute having its parent, and every collection its element.
func (l *Lock) check() error {
	groups := []map[string]*Block{l.Resources, l.DataSources, l.Ephemerals, l.Actions, l.Retired}
	if l.Settings != nil {
		groups = append(groups, map[string]*Block{"settings": l.Settings})
	}
	for _, blocks := range groups {
		for _, name := range sortedKeys(blocks) {
			if err := blocks[name].check(); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

func (b *Block) check() error {
	if b == nil {
		return errors.New("it is null")
	}
	for _, path := range sortedKeys(b.Attributes) {
		attribute := b.Attributes[path]
		parent, _ := splitLast(path)
		switch {
		case attribute == nil || attribute.Type == "":
			return fmt.Errorf("%s has no type", path)
		case parent != "" && b.Attributes[parent] == nil:
			return fmt.Errorf("%s is there without %s", path, parent)
		case attribute.Type.isCollection() && b.Attributes[join(path, element)] == nil:
			return fmt.Errorf("%s has no element", path)
		}
	}
	last := b.OldestVersion
	for _, step := range b.Upgrades {
		if step.Version < last || step.Version > b.Version {
			return fmt.Errorf("an upgrade to version %d is out of order", step.Version)
		}
		if step.Path == "" && step.Names == nil {
			return fmt.Errorf("an upgrade to version %d has no path", step.Version)
		}
		last = step.Version
	}
	return nil
}

// Bytes returns the lock's file, with each attribute on a line of its own.
func (l *Lock) Bytes() ([]byte, error) {
	var compact, out bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	if err := errors.Join(encoder.Encode(l), layOut(&out, bytes.TrimSpace(compact.Bytes()), nil)); err != nil {
		return nil, err
	}
	return append(out.Bytes(), '\n'), nil
}

// layOut writes JSON with one member a line. It keeps on one line each row, and
// whatever contains no object. The keys lead from the top of the lock to v.
func layOut(out *bytes.Buffer, v jsontext.Value, keys []string) error {
	members, err := membersOf(v)
	if err != nil {
		return err
	}
	if isRow(keys) || !slices.ContainsFunc(members, member.containsObject) {
		line, err := jsontext.AppendFormat(nil, v, jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
		out.Write(line)
		return err
	}
	newline := "\n" + strings.Repeat("  ", len(keys))
	out.WriteByte(v[0])
	for i, m := range members {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(newline + "  " + m.label)
		if err := layOut(out, m.value, append(keys, strings.Trim(m.label, `": `))); err != nil {
			return err
		}
	}
	out.WriteString(newline)
	out.WriteByte(v[len(v)-1])
	return nil
}

// isRow reports whether the keys lead to an attribute, a hidden field or an operation.
// Each takes one line, so that a pull request shows what changed beside its name.
func isRow(keys []string) bool {
	if slices.Equal(keys, []string{"settings", "api", "conventions"}) {
		return false // There are dozens, and each gets a line.
	}
	// The settings are one block, where each of the other sections is a map of blocks.
	isInBlock := len(keys) == 3 && keys[0] == "settings" || len(keys) == 4 && keys[0] != "settings"
	return isInBlock && slices.Contains([]string{"attributes", "hidden", "api"}, keys[len(keys)-2])
}

// member is an object's member, labelled with its name and a colon, or an array's element.
type member struct {
	label string
	value jsontext.Value
}

func (m member) containsObject() bool {
	return m.value[0] == '{' || bytes.HasPrefix(m.value, []byte("[{"))
}

func membersOf(v jsontext.Value) ([]member, error) {
	if v[0] != '{' && v[0] != '[' {
		return nil, nil
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(v))
	if _, err := decoder.ReadToken(); err != nil {
		return nil, err
	}
	var members []member
	var label string
	for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		next, err := decoder.ReadValue()
		switch {
		case err != nil:
			return nil, err
		case v[0] == '{' && label == "":
			label = string(next) + ": "
		default:
			members, label = append(members, member{label, next.Clone()}), ""
		}
	}
	return members, nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
