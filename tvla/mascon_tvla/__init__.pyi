from .analysis import Result as Result
from .analysis import analyse as analyse
from .analysis import judge as judge
from .formats.inputs import open_traces as open_traces
from .sums.accumulator import Accumulator as Accumulator
