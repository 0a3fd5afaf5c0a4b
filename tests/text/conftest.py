from tests.dashboard.conftest import referee, restart

__all__ = ["referee", "restart"]
