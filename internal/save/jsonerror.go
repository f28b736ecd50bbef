package save

import (
	"bytes"
	"encoding"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// unmarshal is [json.Unmarshal], with errors that a player can act on.
func unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if !bytes.HasSuffix(bytes.TrimSpace(data), []byte("}")) && int(syntax.Offset) >= len(data) {
			return fmt.Errorf("it is cut off at line %d", lineAt(syntax.Offset))
		}
		return fmt.Errorf("it stops being JSON at line %d; look there for a stray or missing comma, quote or bracket", lineAt(syntax.Offset-1))
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return errors.New("it is not a JSON object")
		}
		return fmt.Errorf("%q must be %s", strings.TrimPrefix(mismatch.Field, "Profile."), expected(mismatch.Type))
	}
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return errors.New("the moves of a saved game are garbled")
	}
	return err
}

func expected(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if _, named := reflect.New(t).Interface().(encoding.TextUnmarshaler); named {
		return "text in quotes"
	}
	switch t.Kind() {
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list in square brackets"
	case reflect.Struct, reflect.Map:
		return "an object in braces"
	case reflect.Float32, reflect.Float64:
		return "a number"
	default:
		return "a whole number within its range"
	}
}
