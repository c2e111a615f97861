package kernel_test

import (
	"testing"

	"example.com/snl/internal/testkit/difftest"
)

func TestMain(m *testing.M) { difftest.MainAtEveryTier(m) }
