package api

// Encoding says how a parameter, or a field of a form, is written.
type Encoding struct {
	As Serialization
	// AllowReserved leaves characters such as / and : unescaped.
	AllowReserved bool
	// Media is the content type of a multipart form's field. Without it, an object is JSON and the rest plain text.
	Media string
}

// Serialization is a way to write a list or an object as text. The examples are for
// a query parameter or a form's field a, with the values [1, 2] and {"k": 1}.
type Serialization int

const (
	// AsUsual writes a list in a query or a cookie as a=1&a=2, and an object as a[k]=1.
	// In a header both are JSON, and a form follows the operation's RepeatKeys.
	AsUsual Serialization = iota
	// Exploded gives a=1&a=2 and k=1. In a header it gives 1,2 and k=1.
	Exploded
	// Commas gives a=1,2 and a=k,1.
	Commas
	// Spaces gives a=1%202 and a=k%201.
	Spaces
	// Pipes gives a=1%7C2 and a=k%7C1.
	Pipes
	// Tabs gives a=1%092 and a=k%091.
	Tabs
	// Brackets gives a[0]=1&a[1]=2 and a[k]=1.
	Brackets
	// WholeJSON gives a=[1,2] and a={"k":1}.
	WholeJSON
	// JSONItems gives a=1&a=2 and a={"k":1}.
	JSONItems
)

// RequestPart is the part of a request that holds a named value.
type RequestPart string

// The parts of a request.
const (
	InQuery  RequestPart = "query"
	InHeader RequestPart = "header"
	InCookie RequestPart = "cookie"
	InForm   RequestPart = "form"
)

// Key returns the key in Operation.Encodings for a name in this part: "query tags".
func (p RequestPart) Key(name string) string { return string(p) + " " + name }
