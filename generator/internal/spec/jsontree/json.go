package jsontree

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/providergen/providergen/generator/internal/fault"
)

// jsonParser indexes a file in one pass. Keys and scalars are slices of the
// file's text, so only a string with escapes costs memory of its own.
type jsonParser struct {
	source
	decoder *jsontext.Decoder
	text    string
	// line is the line that the offset counted is on.
	line    int32
	counted int
	// pending holds the children of the objects and arrays that are open.
	pending []Node
	values  int
}

func parseJSON(path string, text []byte) (Node, error) {
	p := &jsonParser{
		source:  source(path),
		decoder: jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true)),
		text:    string(text),
		line:    1,
	}
	root, err := p.node()
	if err == nil {
		if _, err = p.decoder.ReadToken(); errors.Is(err, io.EOF) {
			return root, nil
		}
	}
	return Node{}, p.explain(err)
}

func (p *jsonParser) explain(err error) error {
	var syntax *jsontext.SyntacticError
	switch {
	case err == nil:
		return fault.At(p.at(p.lineAt(p.decoder.InputOffset())), "not valid JSON: text follows the document").WithFix("remove it")
	case errors.As(err, &syntax):
		return fault.At(p.at(p.lineAt(syntax.ByteOffset)), "not valid JSON: %v", syntax.Err).
			WithFix("correct the syntax here; JSON is UTF-8, and has no comments or trailing commas")
	}
	return fault.Place(err, p.at(p.line))
}

func (p *jsonParser) lineAt(offset int64) int32 {
	if end := min(int(offset), len(p.text)); end > p.counted {
		p.line += int32(strings.Count(p.text[p.counted:end], "\n"))
		p.counted = end
	}
	return p.line
}

func (p *jsonParser) node() (Node, error) {
	switch p.decoder.PeekKind() {
	case '{':
		return p.container(Object, '}')
	case '[':
		return p.container(Array, ']')
	}
	raw, err := p.decoder.ReadValue()
	if err != nil {
		return Node{}, err
	}
	end := p.decoder.InputOffset()
	n := Node{Text: p.text[int(end)-len(raw) : end], Line: p.lineAt(end), Kind: Number}
	switch raw.Kind() {
	case 'n':
		n.Kind, n.Text = Null, ""
	case 't', 'f':
		n.Kind = Bool
	case '"':
		n.Kind, n.Text = String, n.Text[1:len(n.Text)-1]
		if strings.Contains(n.Text, `\`) {
			unquoted, _ := jsontext.AppendUnquote(nil, raw) // the decoder has checked it
			n.Text = string(unquoted)
		}
	}
	return n, nil
}

func (p *jsonParser) container(kind Kind, closer jsontext.Kind) (Node, error) {
	_, err := p.decoder.ReadToken()
	n := Node{Kind: kind, Line: p.lineAt(p.decoder.InputOffset())}
	if p.decoder.StackDepth() > MaxDepth {
		return n, p.tooDeep(n.Line)
	}
	first := len(p.pending)
	for err == nil && p.decoder.PeekKind() != closer {
		err = p.child(kind)
	}
	if err == nil {
		_, err = p.decoder.ReadToken()
	}
	if err != nil {
		return n, err
	}
	n.Children, p.pending = slices.Clone(p.pending[first:]), p.pending[:first]
	if kind == Object {
		n.Children, err = p.sortMembers(n.Children)
	}
	return n, err
}

func (p *jsonParser) child(parent Kind) error {
	child, err := p.node()
	if err == nil && parent == Object {
		key := child
		child, err = p.node()
		child.Key, child.Line = key.Text, key.Line
	}
	if p.values++; err == nil && p.values > maxValues(len(p.text)) {
		return p.tooMany(child.Line, len(p.text))
	}
	if len(p.pending) == cap(p.pending) {
		p.pending = slices.Grow(p.pending, len(p.pending)) // append grows a long slice by only a quarter, and so copies it many times
	}
	p.pending = append(p.pending, child)
	return err
}
