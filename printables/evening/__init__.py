"""Paper for an evening's tournament: seating slips, table signs and the champion's certificate."""

from printables.evening.certificates import Standing, certificate
from printables.evening.seating import Slip, seating_slips
from printables.evening.table_signs import TableSign

__all__ = ["Slip", "Standing", "TableSign", "certificate", "seating_slips"]
